// A game on its page: which screen shows, the view being played, and its moves.

import { ask, explain } from "../lib/action.js";
import { isOffline, make, request } from "../lib/api.js";
import { dataIn, find, findAll } from "../lib/dom.js";
import { Refusal } from "../lib/refusal.js";
import { screenChanged } from "../lib/shield.js";
import { mount as mountClue } from "./clue.js";
import { mount as mountDay } from "./day.js";
import { mount as mountEnding } from "./ending.js";
import { focusPlay, listenForKeys } from "./keyboard.js";
import { leaveIfShutOut, mount as mountRoom, nextInRoom } from "./room.js";
import { mount as mountStart } from "./start.js";

const GAME_HASH = "#game/";
const INFO_HASH = "#info";

/**
 * What a game's own script provides.
 * @template {View} V
 * @typedef {object} FrontEnd
 * @property {(view: V, before: V | null) => unknown} draw `before` is given if one move was made
 *   since. It may return a promise of its animation's end.
 * @property {(key: string, view: V) => unknown} press Later keys wait for a promise it returns.
 * @property {(view: V) => void} [coach] Offers hints and the review.
 */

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
  #showRoom;
  #showEnding;
  #starts;
  /** @type {V | null} The latest practice or two-player game. The next of those replaces it. */
  #casual;
  /** @type {Promise<unknown> | null} */
  #starting = null;
  #wishes = 0; // Starts and changes of screen so far. A late game must not undo a later one.
  #wayBack = "#start";

  /**
   * @param {HTMLElement} root
   * @param {FrontEnd<V>} front
   */
  constructor(root, front) {
    this.view = dataIn("#unfinished", root);
    this.#root = root;
    this.#front = front;
    this.#casual = dataIn("#casual", root);
    this.#showClue = mountClue(root);
    this.#showDay = mountDay(root);
    this.#showRoom = mountRoom(root);
    this.#showEnding = mountEnding(root);
    this.#starts = mountStart(root, this);
  }

  begin() {
    listenForKeys(this.#root, (key) => {
      if (key.length > 1) this.press(key);
      else if (/\p{L}|\p{N}/u.test(key)) this.press(key.normalize("NFD")[0].toUpperCase());
    });
    addEventListener("hashchange", () => {
      this.#wishes += 1;
      this.#route();
    });
    document.addEventListener("visibilitychange", () => this.#catchUp());
    this.#route();
  }

  /** @param {object} wanted */
  async start(wanted) {
    const view = await this.#startCasual(wanted);
    if (!view) return;
    this.view = view;
    history.pushState(null, "", GAME_HASH + view.id);
    await this.#route();
  }

  /**
   * Keys wait their turn, so a fast typist loses none while a move is on its way.
   * @param {string} key
   */
  press(key) {
    const id = this.view?.id;
    // Keys hit at a frozen page should not all be played later.
    if (isOffline() && this.#find("#play-screen").matches(".waiting")) return;
    const pressed = this.#keys.then(() => {
      const view = this.view;
      if (view?.status === "playing" && view.id === id) return this.#front.press(key, view);
    });
    pressed.catch((error) => explain(error, (reason) => this.refuse(reason)));
    this.#keys = Promise.allSettled([pressed]);
  }

  /** @param {{letter: string} | {word: string}} guess */
  async move(guess) {
    const view = /** @type {V} */ (this.view);
    this.#find("#play-screen").classList.add("waiting");
    try {
      this.#update(await request("POST", `/games/${view.id}/moves`, { turn: view.turn, ...guess }));
    } catch (error) {
      if (error instanceof Refusal) {
        if (error.view) this.#update(/** @type {V} */ (error.view));
        leaveIfShutOut(view, error);
      }
      throw error;
    } finally {
      this.#find("#play-screen").classList.remove("waiting");
    }
  }

  /** @param {string} message */
  say(message) {
    this.#find("#message").className = "message";
    this.#find("#message").textContent = message;
    this.#find("#stage").classList.remove("refused");
  }

  /** @param {string} reason */
  refuse(reason) {
    this.say(reason);
    this.#find("#message").classList.add("refusal");
    this.#find("#stage").getAnimations(); // Applies the class's removal, so the shake restarts.
    this.#find("#stage").classList.add("refused");
  }

  /**
   * @param {object} wanted
   * @returns {Promise<V | null>} Null if the player keeps the game that it would replace, or has
   *   asked for something else meanwhile.
   */
  async #startCasual(wanted) {
    const replaced = this.#casual;
    const underWay = replaced?.status === "playing" && replaced.turn + replaced.hints > 0;
    if (underWay && !(await ask(find("#abandon", this.#root)))) return null;
    this.#wishes += 1;
    const wish = this.#wishes;
    // One at a time, so that the server's latest game is the one that was asked for last.
    const starting = Promise.allSettled([this.#starting]).then(() => make("/games", wanted));
    this.#starting = starting;
    this.#casual = await starting;
    if (wish === this.#wishes) return this.#casual;
    this.#offerToContinue();
    return null;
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
    if (name === "#day") view = await request("POST", "/games", wanted);
    else if (wanted) view = await this.#startCasual(wanted);
    else if (name === "#room") view = await nextInRoom(key);
    else if (name === "#game" && key !== this.view?.id) {
      view = await request("GET", `/games/${encodeURIComponent(key)}`);
    }
    if (location.hash !== hash) return;
    if (view) this.view = view;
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

  #offerToContinue() {
    const left = [this.#casual, this.view].find((view) => view?.status === "playing");
    this.#find("#resume").hidden = !left;
    this.#find("#resume").setAttribute("href", GAME_HASH + left?.id);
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
    shown.focus({ preventScroll: true });
    screenChanged();
  }

  /** Another tab may have played while this one was hidden. */
  async #catchUp() {
    if (document.hidden || this.view?.status !== "playing") return;
    try {
      this.#update(await request("GET", `/games/${this.view.id}`));
    } catch (error) {
      explain(error, (reason) => this.refuse(reason));
    }
  }

  /** @param {V} view A late answer about an earlier game or turn is dropped. */
  #update(view) {
    const before = this.view;
    if (view.id !== before?.id || view.turn < before.turn) return;
    if (view.turn === before.turn && view.hints <= before.hints) return;
    this.view = view;
    this.#draw(view.turn === before.turn + 1 ? before : null);
  }

  /** @param {V | null} before */
  async #draw(before) {
    const view = /** @type {V} */ (this.view);
    this.say("");
    if (view.id === this.#casual?.id) this.#casual = view;
    this.#starts.noteShown(view);
    this.#showClue(view);
    this.#showDay(view);
    this.#showRoom(view);
    const animation = this.#front.draw(view, before);
    if (before && view.status !== "playing") await animation;
    if (view !== this.view) return;
    this.#showEnding(view);
    this.#front.coach?.(view);
  }

  /** @param {string} selector */
  #find(selector) {
    return find(selector, this.#root);
  }
}
