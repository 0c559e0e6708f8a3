// One student's screens: the start, the cards, each word's game, the recall step and the result.

import { show as shownWord } from "#play/js/rules/letters.js";
import { ask, onSubmit, onTap } from "#web/js/action.js";
import { mount as mountCopy } from "#web/js/copy.js";
import { find, findAll, text } from "#web/js/dom.js";
import { isEmoji } from "#web/js/emoji.js";
import { attemptsAt } from "./attempts.js";
import { mount as mountCards } from "./cards.js";
import { GameScreen } from "./game-screen.js";
import { gameOf, viewOf } from "./games.js";
import {
  begin,
  hasAnswers,
  play,
  questionOf,
  recall,
  scoreOf,
  stepOf,
  stepsDone,
  timed,
} from "./progress.js";
import { progressStoreFor } from "./progress-store.js";
import { drawResult } from "./result.js";
import { focusForTyping, showScreen } from "./screens.js";

/**
 * @param {HTMLElement} root
 * @param {Activity} activity
 */
export function mount(root, activity) {
  const store = progressStoreFor(activity, showStart);
  const gameScreen = new GameScreen(find("#play", root), { guess, next: showStep });
  const showCards = mountCards(root, activity.languages);
  const attempts = attemptsAt(activity);
  const nameField = /** @type {HTMLInputElement} */ (find("#start [name=name]", root));
  const recallField = /** @type {HTMLInputElement} */ (find("#recall [name=word]", root));
  let round = Math.random(); // So that a half-typed row is not taken for the next student's.

  /** Only the start screen is shown with none. */
  function progress() {
    return /** @type {Progress} */ (store.load());
  }

  /**
   * @param {Progress | null} changed
   * @param {Answer} [answer]
   */
  function save(changed, answer) {
    store.save(changed && timed(changed, Math.floor(Date.now() / 1000)), answer);
    root.dataset.store = store.place;
  }

  function showStart() {
    const kept = store.load();
    gameScreen.clear();
    if (kept?.word === null) return showStep();
    const screen = showScreen("start");
    const name = store.studentName || kept?.name;
    find("#student-name", screen).textContent = name ?? "";
    find("#name-field", screen).hidden = kept !== null || store.place !== "browser";
    nameField.disabled = Boolean(find("#name-field", screen).hidden); // Or it would be required unseen.
    find(".new-student", screen).hidden = kept === null;
    find("#begin", screen).textContent = kept ? text("goOn", stepOf(kept)) : text("begin");
    find("#begin", screen).focus({ preventScroll: true });
    if (nameField.offsetParent) focusForTyping(nameField);
  }

  function showCardsOrStep() {
    if (!activity.study || stepsDone(progress()) > 0) return showStep();
    showCards(activity.entries, () => (store.load() ? showStep() : showStart()));
  }

  function showStep() {
    const { word, guesses } = progress();
    if (word !== null && stepOf(progress()).task === "play") {
      return showGame(gameOf(activity, word, guesses), progress(), progress());
    }
    gameScreen.clear();
    if (word === null) return drawResult(showScreen("done"), activity, progress());
    const screen = showScreen("recall");
    const question = questionOf(activity, word);
    find("#recall-place", screen).textContent = text("fraction", stepOf(progress()));
    find("#recall-hint", screen).textContent = question;
    find("#recall-hint", screen).classList.toggle("emoji", isEmoji(question));
    recallField.value = "";
    showVerdict(null);
    recallField.focus({ preventScroll: true });
  }

  /** @param {Answer | null} given It stays beside its question until the student goes on. */
  function showVerdict(given) {
    const feedback = find("#recall-feedback", root);
    const word = given ? shownWord(activity.entries[given.word].word) : "";
    feedback.textContent = given ? text(given.isRight ? "recalled" : "notRecalled", { word }) : "";
    feedback.dataset.right = String(given?.isRight);
    find("#recall-score", root).textContent = writtenScore(progress());
    find("#recall .actions", root).hidden = given !== null;
    find("#recall-next", root).hidden = given === null;
    recallField.disabled = given !== null;
  }

  /**
   * @param {import("./games.js").WordGame} game
   * @param {Progress} during While that game was being played.
   * @param {Progress} now
   */
  function showGame(game, during, now) {
    const view = { ...viewOf(game), id: `${round}/${during.word}`, languages: activity.languages };
    showScreen("play");
    const caption = [text("fraction", stepOf(during)), writtenScore(now), during.name];
    gameScreen.show(view, caption.filter(Boolean).join(" · "));
  }

  /** @param {Typed} typed */
  function guess(typed) {
    const before = progress();
    const played = play(activity, before, typed);
    showGame(played.game, before, played.progress);
    // An attempt counts once it has shown an answer.
    if (played.answer && !hasAnswers(before) && store.place === "browser")
      attempts.count(before.name);
    save(played.progress, played.answer);
  }

  /** @param {string} typed */
  function answer(typed) {
    const recalled = recall(activity, progress(), typed);
    save(recalled.progress, recalled.answer);
    showVerdict(recalled.answer);
    find("#recall-next", root).focus({ preventScroll: true });
  }

  /** @param {string} name */
  function startOver(name) {
    round = Math.random();
    save({ ...begin(activity, name), ...attempts.next(name) });
    showCardsOrStep();
  }

  /** In Moodle nothing is erased: playing again there is only practice. */
  async function mayErase() {
    return store.place !== "browser" || ask(find("#confirm-erase", root));
  }

  onSubmit(find("#start form", root), () =>
    store.load() ? showCardsOrStep() : startOver(store.studentName || nameField.value.trim()),
  );
  onSubmit(find("#recall form", root), (_fields, choice) =>
    answer(choice === "skip" ? "" : recallField.value),
  );
  onTap(root, "#recall-next", showStep);
  onTap(root, "#again", async () => (await mayErase()) && startOver(progress().name));
  onTap(root, ".new-student", async () => {
    if (!(await mayErase())) return;
    save(null);
    nameField.value = "";
    showStart();
  });
  onTap(root, "#to-start", showStart);
  mountCopy(root);
  describe(root, activity);
  root.dataset.store = store.place;
  showStart();
}

/** @param {Progress} progress */
function writtenScore(progress) {
  const { right, streak } = scoreOf(progress);
  return [
    text("right", { count: right }),
    ...(streak > 1 ? [text("streak", { count: streak })] : []),
  ].join(" · ");
}

/**
 * @param {HTMLElement} root
 * @param {Activity} activity
 */
function describe(root, activity) {
  const { entries, kind, maxGrade } = activity;
  const count = entries.length;
  const game = find(`[data-rules=${kind}] h3`, root).textContent;
  find("#about", root).textContent = text(count === 1 ? "aboutOne" : "about", {
    game,
    count,
    maxGrade,
  });
  const kinds = entries.map((_entry, word) => gameOf(activity, word, []).kind);
  for (const rules of findAll("[data-rules]", root)) {
    rules.hidden = !kinds.includes(String(rules.dataset.rules));
  }
  const hasRecall = activity.recall && entries.some((entry) => entry.hint);
  for (const rule of findAll(".grading", root)) {
    rule.textContent = text(hasRecall ? "gradingWithRecall" : "grading");
  }
}
