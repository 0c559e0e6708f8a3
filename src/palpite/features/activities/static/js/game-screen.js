// Shows a word's game, of whichever kind, and passes on what is typed.

import { mount as mountClue } from "#play/js/clue.js";
import { mount as mountForca } from "#play/js/forca-stage.js";
import { mount as mountHardword } from "#play/js/hardword-stage.js";
import { refuse, say } from "#play/js/message.js";
import { explain, onTap } from "#web/js/action.js";
import { find, findAll, text } from "#web/js/dom.js";
import { holdTaps, screenChanged } from "#web/js/double-tap-guard.js";
import { arrangeKeys, focusPlay, listenForKeys } from "#web/js/keyboard.js";

/** @type {Record<string, Stage<any>>} */
const STAGES = { forca: mountForca, hardword: mountHardword };

/**
 * @typedef {object} Players
 * @property {(typed: Typed) => void} guess
 * @property {() => void} next For when they have seen how a word ended.
 * @property {string} [layout] Of the keyboard.
 */

/** @typedef {RulesView & {id: string, languages: string[]}} TableView */

export class GameScreen {
  #place;
  #players;
  /** @type {Map<string, {screen: HTMLElement, stage: FrontEnd<any>, showClue: (view: View) => void}>} */
  #screens = new Map();
  /** @type {TableView | null} */
  #view = null;

  /**
   * @param {HTMLElement} place
   * @param {Players} players
   */
  constructor(place, players) {
    this.#place = place;
    this.#players = players;
  }

  /**
   * @param {TableView} view
   * @param {string} caption
   * @param {string} [result] What to say if the game is over.
   */
  async show(view, caption, result) {
    const isOneMoveOn = view.id === this.#view?.id && view.turn === this.#view.turn + 1;
    const before = isOneMoveOn ? this.#view : null;
    this.#view = view;
    const { screen, stage, showClue } =
      this.#screens.get(view.kind) ?? this.#mountScreen(view.kind);
    if (this.#place.firstChild !== screen) this.#replaceScreen(screen);
    find("#caption", screen).textContent = caption;
    say(screen, "");
    showClue(/** @type {View} */ (view));
    const animation = stage.draw(view, before);
    if (before && view.status !== "playing") await animation;
    if (view === this.#view) showEnding(screen, view, result);
  }

  /** The games' screens have the same ids, so only one may be in the page at a time. */
  clear() {
    this.#view = null;
    this.#replaceScreen();
  }

  /** @param {HTMLElement[]} screen */
  #replaceScreen(...screen) {
    // These were moved into the game's dialog to show above it, and must not leave with it.
    document.body.append(...findAll("dialog > :is(.notice, #double-tap-guard)", this.#place));
    this.#place.replaceChildren(...screen);
  }

  /** @param {string} kind */
  #mountScreen(kind) {
    const template = /** @type {HTMLTemplateElement} */ (find(`#${kind}-screen`));
    const screen = document.importNode(find("div", template.content), true);
    const stage = STAGES[kind](screen, (typed) => this.#players.guess(typed));
    listenForKeys(screen, (key) => {
      try {
        if (this.#view?.status === "playing") stage.press(key, this.#view);
      } catch (error) {
        explain(error, (reason) => refuse(screen, reason));
      }
    });
    arrangeKeys(screen, this.#players.layout);
    const next = () => this.#view?.status !== "playing" && this.#players.next();
    onTap(screen, "#next", next);
    find("#ending", screen).addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.target !== event.currentTarget) return;
      event.preventDefault(); // Or it would send the next screen's form too.
      if (!event.repeat) next();
    });
    const mounted = { screen, stage, showClue: mountClue(screen) };
    this.#screens.set(kind, mounted);
    return mounted;
  }
}

/**
 * @param {HTMLElement} screen
 * @param {TableView} view
 * @param {string} [result]
 */
function showEnding(screen, { status, answers, entries }, result) {
  const isOver = status !== "playing";
  const ending = find("#ending", screen);
  if (isOver && ending.hidden) holdTaps(ending);
  if (isOver === ending.hidden) screenChanged();
  find("#play-screen", screen).dataset.status = status;
  find("#controls", screen).hidden = isOver;
  ending.hidden = !isOver;
  find("#result", screen).textContent = isOver ? (result ?? text(status)) : "";
  find("dt", ending).textContent = answers?.[0] ?? "";
  find("dd", ending).textContent = entries?.[0].hint ?? "";
  if (isOver) ending.focus({ preventScroll: true });
  else focusPlay(screen);
}
