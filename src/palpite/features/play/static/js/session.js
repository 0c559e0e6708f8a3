// A game on its page: which screen shows, the view being played, and its moves.

import { games } from "#backend/games.js";
import { ask, explain } from "#web/js/action.js";
import { find, findAll, isOffline } from "#web/js/dom.js";
import { screenChanged } from "#web/js/double-tap-guard.js";
import { focusPlay, listenForKeys } from "#web/js/keyboard.js";
import { isCasual } from "#web/js/modes.js";
import { Refusal } from "#web/js/refusal.js";
import { mount as mountClue } from "./clue.js";
import { mount as mountDay } from "./day.js";
import { mount as mountEnding } from "./ending.js";
import { mount as mountFirstVisit } from "./first-visit.js";
import { refuse, say } from "./message.js";
import { mount as mountStart } from "./start.js";

const GAME_HASH = "#game/";
const INFO_HASH = "#info";

/**
 * For the scripts that only the server's pages have.
 * @param {HTMLElement} root
 * @param {(view: View) => void} listener
 */
export function onShown(root, listener) {
  root.addEventListener("shown", (event) => listener(/** @type {CustomEvent} */ (event).detail));
}

/** @template {View} V */
export class Session {
  /** @type {V | null} */
  view;
  /** @type {Promise<unknown>} */
  #keys = Promise.resolve();
  #root;
  #front;
  #showClue;
  #showDay;
  #showEnding;
  #firstVisit;
  #starts;
  #kind;
  /** @type {Promise<unknown> | null} */
  #starting = null;
  #wishes = 0; // Starts and changes of screen so far. A late game must not undo a later one.
  #wayBack = "#start";

  /**
   * @param {HTMLElement} root
   * @param {FrontEnd<V>} front
   */
  constructor(root, front) {
    this.#kind = String(find("#play-screen", root).dataset.kind);
    this.view = /** @type {V | null} */ (games.left(this.#kind));
    this.#root = root;
    this.#front = front;
    this.#showClue = mountClue(root);
    this.#showDay = mountDay(root);
    this.#showEnding = mountEnding(root);
    this.#firstVisit = mountFirstVisit(root, this.#kind);
    this.#starts = mountStart(root, this);
  }

  begin() {
    listenForKeys(this.#root, (key) => this.press(key));
    addEventListener("hashchange", () => {
      this.#wishes += 1;
      this.#route();
    });
    document.addEventListener("visibilitychange", () => this.#catchUp());
    this.#route();
  }

  /** @param {Wanted} wanted */
  async start(wanted) {
    const view = await this.#startCasual(wanted);
    if (!view) return;
    this.view = /** @type {V} */ (view);
    history.pushState(null, "", GAME_HASH + view.id);
    await this.#route();
  }

  /** @param {Wanted} wanted The day's puzzle that is on the screen, with other options. */
  async restartDay(wanted) {
    const view = await games.start(wanted);
    if (view.id !== this.view?.id || view.turn < this.view.turn) return;
    this.view = /** @type {V} */ (view);
    await this.#draw(null);
    focusPlay(this.#root);
  }

  /**
   * Keys wait their turn, so a fast typist loses none while a move is on its way.
   * @param {string} key
   */
  press(key) {
    const id = this.view?.id;
    this.#firstVisit.dismiss();
    // Keys hit at a frozen page should not all be played later.
    if (isOffline() && this.#find("#play-screen").matches(".waiting")) return;
    const pressed = this.#keys.then(() => {
      const view = this.view;
      if (view?.status === "playing" && view.id === id) return this.#front.press(key, view);
    });
    pressed.catch((error) => explain(error, (reason) => refuse(this.#root, reason)));
    this.#keys = Promise.allSettled([pressed]);
  }

  /** @param {Typed} guess */
  async move(guess) {
    const view = /** @type {V} */ (this.view);
    this.#find("#play-screen").classList.add("waiting");
    try {
      this.#update(await games.move(view, guess));
    } catch (error) {
      // A server that was restored from a backup may be behind the page, and is still right.
      if (error instanceof Refusal && error.view) this.#update(error.view, view === this.view);
      throw error;
    } finally {
      this.#find("#play-screen").classList.remove("waiting");
    }
  }

  /**
   * @param {Wanted} wanted
   * @returns {Promise<View | null>} Null if the player keeps the game that it would replace, or has
   *   asked for something else meanwhile.
   */
  async #startCasual(wanted) {
    this.#wishes += 1;
    const wish = this.#wishes;
    // One at a time, so that the latest game is the one that was asked for last.
    const starting = Promise.allSettled([this.#starting]).then(async () =>
      (await this.#mayReplace()) ? games.start(wanted) : null,
    );
    this.#starting = starting;
    const view = await starting;
    if (wish === this.#wishes) return view;
    this.#offerToContinue();
    return null;
  }

  /** The game on the screen is not the only one at stake: another tab may have begun one. */
  async #mayReplace() {
    const onScreen = this.#root.dataset.screen === "play" ? this.view : null;
    const atStake = [
      onScreen && isCasual(onScreen) ? onScreen : null,
      await games.casual(this.#kind),
    ];
    const underWay = atStake.some(
      (view) => view?.status === "playing" && view.turn + view.hints > 0,
    );
    return !underWay || ask(find("#abandon", this.#root));
  }

  async #route() {
    for (const dialog of this.#root.querySelectorAll("dialog")) dialog.close();
    if (!location.hash) {
      history.replaceState(null, "", this.view ? GAME_HASH + this.view.id : "#start");
    }
    if (location.hash.startsWith(INFO_HASH)) return this.#showInfo();
    try {
      await this.#load(location.hash);
    } catch (error) {
      history.replaceState(null, "", "#start");
      this.#showStart();
      explain(error, (reason) => this.#find("#choices .problem").replaceChildren(reason));
    }
    if (location.hash.startsWith(INFO_HASH)) return; // Opened while the game was loading.
    if (location.hash !== GAME_HASH + this.view?.id) return this.#showStart();
    this.#wayBack = location.hash;
    this.#showScreen("play");
    await this.#draw(null);
    if (this.view?.status === "playing") focusPlay(this.#root);
  }

  /** @param {string} hash Names a game to show, or one to start. */
  async #load(hash) {
    const [name, key] = hash.split("/");
    const wanted = this.#starts.wantedIn(hash);
    let view;
    const begun = wanted?.missed ? await games.casual(this.#kind) : null;
    if (begun?.is_review && begun.turn > 0) view = begun;
    else if (wanted?.day) view = await games.start(wanted);
    else if (wanted) view = await this.#startCasual(wanted);
    else if (name !== "#game") view = await games.open(name, key);
    else if (key !== this.view?.id) view = await games.get(key);
    if (location.hash !== hash) return;
    if (view) this.view = /** @type {V} */ (view);
    if (view || wanted) history.replaceState(null, "", view ? GAME_HASH + view.id : "#start");
  }

  /** The way back is a part of the address, so that it outlives a switch of language. */
  #showInfo() {
    const named = location.hash.slice(`${INFO_HASH}/`.length);
    if (named) this.#wayBack = `#${named}`;
    history.replaceState(null, "", `${INFO_HASH}/${this.#wayBack.slice(1)}`);
    this.#find("#leave-info").setAttribute("href", this.#wayBack);
    this.#showScreen("info");
  }

  async #offerToContinue() {
    /** @param {View | null} view */
    const offer = (view) => {
      this.#find("#resume").hidden = view?.status !== "playing";
      this.#find("#resume").setAttribute("href", GAME_HASH + view?.id);
    };
    offer(this.view);
    const casual = await games.casual(this.#kind).catch(explain);
    if (casual) offer(casual);
  }

  #showStart() {
    this.#offerToContinue();
    this.#wayBack = "#start";
    this.#showScreen("start");
  }

  /** @param {"start" | "info" | "play"} name */
  #showScreen(name) {
    const shown = this.#find(`#${name}-screen`);
    for (const screen of findAll("main > section", this.#root)) screen.hidden = screen !== shown;
    this.#root.dataset.screen = name;
    // The play screen takes the focus once it is drawn, since each focus lays the page out.
    if (name !== "play") shown.focus({ preventScroll: true });
    screenChanged();
  }

  /** Another tab may have played while this one was hidden. */
  async #catchUp() {
    if (document.hidden) return;
    if (this.#root.dataset.screen === "start") return this.#offerToContinue();
    if (this.view?.status !== "playing") return;
    try {
      this.#update(await games.get(this.view.id));
    } catch (error) {
      explain(error, (reason) => refuse(this.#root, reason));
    }
  }

  /**
   * @param {View} view A late answer about an earlier game or turn is dropped.
   * @param {boolean} [isNotLate]
   */
  #update(view, isNotLate) {
    const before = this.view;
    if (view.id !== before?.id || (view.turn < before.turn && !isNotLate)) return;
    if (view.turn === before.turn && view.hints <= before.hints) return;
    this.view = /** @type {V} */ (view);
    this.#draw(view.turn === before.turn + 1 ? before : null);
  }

  /** @param {V | null} before */
  async #draw(before) {
    const view = /** @type {V} */ (this.view);
    say(this.#root, "");
    this.#starts.noteShown(view);
    this.#showClue(view);
    this.#showDay(view);
    this.#firstVisit.show(view);
    const animation = this.#front.draw(view, before);
    if (before && view.status !== "playing") await animation;
    if (view !== this.view) return;
    this.#showEnding(view, before !== null);
    this.#front.hints?.(view);
    this.#root.dispatchEvent(new CustomEvent("shown", { detail: view }));
  }

  /** @param {string} selector */
  #find(selector) {
    return find(selector, this.#root);
  }
}
