// The whole class on one screen, which the teacher runs by keyboard or mouse.

import { review } from "#lists/js/review.js";
import { say } from "#play/js/message.js";
import { ask, onTap } from "#web/js/action.js";
import { find, text } from "#web/js/dom.js";
import { screenChanged } from "#web/js/double-tap-guard.js";
import { keepScreenAwake } from "#web/js/wake-lock.js";
import { storedInBrowser } from "../browser-storage.js";
import { mount as mountCards } from "../cards.js";
import { checksumOfWords } from "../checksum.js";
import { GameScreen } from "../game-screen.js";
import { showScreen } from "../screens.js";
import { playTune, throwConfetti } from "./effects.js";
import { fitToScreen, listenForShortcuts, toggleFullScreen } from "./full-screen.js";
import { after, guessEvent, newMatch, replay, viewIn } from "./rules.js";
import { drawPodium, drawScores } from "./scores.js";
import { mount as mountSetup } from "./setup.js";

const IN_A_MATCH = "in a match"; // A history entry keeps its state through a reload.

/** @typedef {import("./rules.js").Standing} Standing */

/**
 * @param {HTMLElement} root
 * @param {Activity} activity
 */
export function mount(root, activity) {
  keepScreenAwake();
  const { entries } = activity;
  const key = `palpite:match:${checksumOfWords(entries)}-${entries.length}`;
  const kept = storedInBrowser(key, resume);
  const showCards = mountCards(root, activity.languages);
  const screen = find("#match", root);
  const gameScreen = new GameScreen(find("#match-table", screen), {
    guess: (typed) => add(guessEvent(activity, match, standing, typed)),
    next: () => add({ type: "next" }),
    layout: "alphabetical",
  });
  const fillSetup = mountSetup(find("#setup-match form", root), activity.entries, start);
  /** @type {import("./rules.js").Match} */
  let match;
  /** @type {Standing} */
  let standing;

  /** @returns {boolean} Whether there is a match. */
  function load() {
    match = kept.load();
    if (match?.format === 1) standing = replay(activity, match);
    return match?.format === 1;
  }

  function resume() {
    if (load()) draw();
    else showSetup();
  }

  function showSetup() {
    gameScreen.clear();
    fillSetup(match?.kind ?? activity.kind, match?.teams ?? []);
    find("#resume-match", root).hidden = !match || standing.isOver;
    const scores = match?.teams
      .map((team, place) => `${team} ${standing.scores[place]}`)
      .join(", ");
    find("#played-before", root).textContent =
      match?.events.length > 0 ? text("playedBefore", { scores }) : "";
    find("#setup-match .primary", root).textContent = text(match ? "startAnew" : "startMatch");
    find(".primary", showScreen("setup-match")).focus({ preventScroll: true });
  }

  /**
   * @param {string} kind
   * @param {string[]} teams
   * @param {number} count
   * @param {boolean} studies
   */
  async function start(kind, teams, count, studies) {
    const isUnderWay = match?.events.length > 0 && !standing.isOver;
    if (isUnderWay && !(await ask(find("#confirm-new-match", root)))) return;
    kept.save(newMatch(activity, kind, teams, count));
    toggleFullScreen(true);
    load();
    // In the list's order, so that the cards do not tell which word comes first.
    const drawn = entries.filter((_entry, word) => match.order.includes(word));
    if (studies) showCards(drawn, resume);
    else draw();
  }

  /** @param {import("./rules.js").MatchEvent} event */
  function add(event) {
    const before = standing;
    standing = after(activity, match, standing, event);
    match.events.push(event);
    kept.save(match);
    draw(before);
    if (event.type === "miss") say(screen, text("notTheWord"));
    celebrate(before);
  }

  function undo() {
    match.events.pop();
    kept.save(match);
    resume();
  }

  /** @param {Standing} [before] */
  function draw(before) {
    const { place, status, solver, isOver } = standing;
    if (history.state !== IN_A_MATCH) history.replaceState(IN_A_MATCH, "");
    if (isOver) {
      gameScreen.clear();
      drawPodium(showScreen("podium"), activity, match.teams, standing);
      find("#review-words", root).hidden = standing.missed.length === 0;
      return fitToScreen();
    }
    showScreen("match");
    const view = viewIn(activity, match, standing);
    const id = `${match.order}/${place}`;
    const caption = text("wordOf", { number: place + 1, total: match.order.length });
    const isATeams = solver !== null && match.teams.length > 1;
    const result = isATeams ? text("teamWon", { team: match.teams[solver] }) : undefined;
    drawScores(screen, match.teams, standing, before);
    gameScreen
      .show({ ...view, id, languages: activity.languages }, caption, result)
      .then(fitToScreen);
    control("undo").disabled = match.events.length === 0;
    control("risk").hidden = view.kind !== "forca";
    for (const name of ["pass", "risk", "reveal", "skip"])
      control(name).disabled = status !== "playing";
  }

  /** @param {Standing} before */
  function celebrate(before) {
    const tune = tuneFor(before, standing);
    if (tune === "won" || tune === "podium") throwConfetti();
    if (tune && control("sound").getAttribute("aria-pressed") === "true") playTune(tune);
  }

  /** @param {string} name */
  function control(name) {
    return /** @type {HTMLButtonElement} */ (find(`#${name}`, screen));
  }

  // Like keys, these are meant to be pressed several times in a row.
  root.addEventListener("click", ({ target }) => {
    const button = /** @type {HTMLElement} */ (target).closest("button");
    if (button?.matches(".undo")) undo();
    else if (button?.dataset.event) add(JSON.parse(button.dataset.event));
    if (button?.id === "skip") screenChanged(); // But a double click must not skip two words.
  });
  onTap(screen, "#full-screen", () => {
    toggleFullScreen();
    draw();
  });
  onTap(screen, "#sound", (button) => {
    const isOn = button.getAttribute("aria-pressed") === "false";
    button.setAttribute("aria-pressed", String(isOn));
    if (isOn) playTune("hit");
    draw(); // The keys go back to the game.
  });
  onTap(root, "#review-words", () => {
    // A file has no page of lists to go to, so it plays the words again.
    if (!root.querySelector(".brand[href]")) {
      kept.save({ ...match, order: standing.missed, events: [] });
      return resume();
    }
    const [word_language, hint_language] = activity.languages;
    const name = text("reviewOf", { title: find(".activity-title", root).textContent });
    const entries = standing.missed.map((word) => activity.entries[word]);
    return review({ name, word_language, hint_language, entries });
  });
  onTap(root, "#resume-match", () => {
    toggleFullScreen(true);
    resume();
  });
  onTap(root, ".to-setup, #to-start", () => {
    toggleFullScreen(false);
    showSetup();
  });
  listenForShortcuts(root);
  addEventListener("resize", fitToScreen);
  root.dataset.mode = "class";
  // Whoever opens the list may have another class before them. Only a reload goes straight on.
  if (load() && history.state === IN_A_MATCH) draw();
  else showSetup();
}

/**
 * @param {Standing} before
 * @param {Standing} now
 */
function tuneFor(before, now) {
  if (now.isOver) return "podium";
  if (now.status !== "playing") return before.status === "playing" ? now.status : null;
  if (now.misses > before.misses) return "miss";
  if (now.guesses.length <= before.guesses.length) return null;
  return now.scores[before.turn] > before.scores[before.turn] ? "hit" : "miss";
}
