// A game on its page: which screen shows, the view being played, and its moves.

import { isOffline, Refusal, request } from "../lib/api.js";
import { offerCoach } from "./coach.js";
import { showDay } from "./day.js";
import { find, findAll } from "../lib/dom.js";
import { showEnding } from "./ending.js";
import { focusPlay, listenForKeys } from "./keyboard.js";
import { leaveIfShutOut, nextInRoom, showRoom } from "./room.js";
import { offerGames, orderInHash } from "./start.js";
import { screenChanged } from "../lib/action.js";

const GAME_HASH = "#game/";

/**
 * What a game's own script provides.
 * @template {View} V
 * @typedef {object} FrontEnd
 * @property {(view: V, before: V | null) => unknown} draw `before` is given if one move was made
 *   since. It may return a promise of its animation's end.
 * @property {(key: string, view: V) => unknown} press Later keys wait for a promise it returns.
 */

/** @template {View} V */
export class Session {
  /** @type {V | null} */
  view = JSON.parse(find("#unfinished").textContent);
  #keys = Promise.resolve();
  #front;

  /** @param {FrontEnd<V>} front */
  constructor(front) {
    this.#front = front;
  }

  begin() {
    offerGames(this);
    listenForKeys((key) => {
      if (key.length > 1) this.press(key);
      else if (/\p{L}|\p{N}/u.test(key)) this.press(key.normalize("NFD")[0].toUpperCase());
    });
    addEventListener("hashchange", () => this.#route());
    document.addEventListener("visibilitychange", () => this.#catchUp());
    this.#route();
  }

  /** @param {object} order */
  async start(order) {
    const view = await request("/games", order);
    this.view = view;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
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
    if (isOffline() && find("#play-screen").matches(".waiting")) return;
    this.#keys = this.#keys
      .then(async () => {
        const view = this.view;
        if (view?.status === "playing" && view.id === id) await this.#front.press(key, view);
      })
      .catch((error) => this.refuse(error.message));
  }

  /** @param {{letter: string} | {word: string}} guess */
  async move(guess) {
    const { id, turn } = /** @type {V} */ (this.view);
    find("#play-screen").classList.add("waiting");
    try {
      this.#update(await request(`/games/${id}/moves`, { turn, ...guess }));
    } catch (error) {
      if (error instanceof Refusal && error.view) this.#update(/** @type {V} */ (error.view));
      if (error instanceof Refusal) leaveIfShutOut(/** @type {V} */ (this.view), error.code);
      throw error;
    } finally {
      find("#play-screen").classList.remove("waiting");
    }
  }

  /** @param {string} message */
  say(message) {
    find("#message").className = "message";
    find("#message").textContent = message;
    find("#stage").classList.remove("refused");
  }

  /** @param {string} reason */
  refuse(reason) {
    this.say(reason);
    find("#message").classList.add("refusal");
    find("#stage").getAnimations(); // Applies the class's removal, so that the shake restarts.
    find("#stage").classList.add("refused");
  }

  async #route() {
    if (!location.hash) {
      history.replaceState(null, "", this.view ? GAME_HASH + this.view.id : "#start");
    }
    const hash = location.hash;
    if (hash === "#info") return showScreen("info");
    try {
      await this.#load(hash);
    } catch (error) {
      find("#order .problem").textContent = /** @type {Error} */ (error).message;
      history.replaceState(null, "", "#start");
    }
    find("#leave-info").setAttribute("href", location.hash);
    if (location.hash !== GAME_HASH + this.view?.id) return this.#showStart();
    showScreen("play");
    await this.#draw(null);
    if (this.view?.status === "playing") focusPlay();
  }

  /** @param {string} hash Names a game to show, or one to start. */
  async #load(hash) {
    const [name, key] = hash.split("/");
    const order = orderInHash(hash);
    let view;
    if (order) view = await request("/games", order);
    else if (name === "#room") view = await nextInRoom(key);
    else if (name === "#game" && key !== this.view?.id) {
      view = await request(`/games/${encodeURIComponent(key)}`);
    }
    if (!view || location.hash !== hash) return;
    this.view = view;
    history.replaceState(null, "", GAME_HASH + view.id);
  }

  #showStart() {
    find("#resume").hidden = this.view?.status !== "playing";
    find("#resume").setAttribute("href", GAME_HASH + this.view?.id);
    showScreen("start");
  }

  /** Another tab may have played while this one was hidden. */
  async #catchUp() {
    if (document.hidden || this.view?.status !== "playing") return;
    await request(`/games/${this.view.id}`).then(
      (view) => this.#update(view),
      (error) => this.refuse(error.message),
    );
  }

  /** @param {V} view A late answer about an earlier game or turn is dropped. */
  #update(view) {
    const before = this.view;
    if (view.id !== before?.id || view.turn <= before.turn) return;
    this.view = view;
    this.#draw(view.turn === before.turn + 1 ? before : null);
  }

  /** @param {V | null} before */
  async #draw(before) {
    const view = /** @type {V} */ (this.view);
    this.say("");
    showDay(view);
    showRoom(view);
    const animation = this.#front.draw(view, before);
    if (before && view.status !== "playing") await animation;
    if (view !== this.view) return;
    showEnding(view);
    offerCoach(view);
  }
}

/** @param {"start" | "info" | "play"} name */
function showScreen(name) {
  for (const screen of findAll("main > section")) screen.hidden = screen.id !== `${name}-screen`;
  find(`#${name}-screen`).focus({ preventScroll: true });
  screenChanged();
}
