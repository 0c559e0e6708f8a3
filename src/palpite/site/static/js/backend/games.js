// The games, played on the device.

import { requirePlaying } from "#play/js/rules/entry.js";
import { hintLevels, meaningHint } from "#play/js/rules/hints.js";
import { lettersOf } from "#play/js/rules/letters.js";
import { _ } from "#play/js/rules/messages.js";
import { RULES } from "#play/js/rules/registry.js";
import { knowledgeOf } from "#play/js/rules/spaced-review.js";
import { deadlineOf, streaks } from "#play/js/rules/streaks.js";
import { find, text } from "#web/js/dom.js";
import { isCasual } from "#web/js/modes.js";
import { Refusal } from "#web/js/refusal.js";
import { decodeChallenge, encodeChallenge } from "./challenges.js";
import { deal, MISSED_WORDS, onFriendsWord } from "./dealing.js";
import { spellerFor } from "./dictionary.js";
import { page } from "./page.js";
import { idOfDay, load, loadAll, save, withOutcome } from "./saved.js";
import { site } from "./site.js";
import { secretsWithMeanings } from "./words.js";

const CHALLENGE_ID = "challenge-";
const OFFLINE_FAILS_WITHIN_MS = 150;
const AFTER_DRAWING_MS = 200;

/** @type {GamesBackend} */
export const games = {
  left: (kind) => unfinished(kind, () => true) ?? unfinished(kind, isCasual),
  casual: async (kind) => unfinished(kind, isCasual),
  start,
  get,
  open: async (name, key) => (name === "#challenge" ? takeChallenge(key ?? "") : null),
  move,
  async hint(id) {
    const secrets = await secretsWithMeanings(existing(id));
    const game = { ...existing(id), secrets };
    requirePlaying(game.status);
    if (!game.hints) keep({ ...game, hints: 1, hintedAt: game.guesses.length });
    return { text: meaningHint(game), hints: 1 };
  },
  async markUnknown(id, place, isUnknown) {
    const game = existing(id);
    const others = (game.unknown ?? []).filter((each) => each !== place);
    keep({ ...game, unknown: isUnknown ? [...others, place] : others });
  },
  results: async (id) => results(existing(id)),
  async challenge(wanted) {
    const [{ word, hint }] = onFriendsWord(wanted).secrets; // Refuses what nobody could play.
    const code = encodeChallenge({ ...wanted, secret: word, hint, language: site().language });
    return { url: `${page.publicAddress(wanted.kind)}#challenge/${code}` };
  },
};

/** @param {Wanted} wanted */
async function start(wanted) {
  const game = await deal(wanted);
  if (!game.day) {
    // Offline, a dictionary that was never kept fails at once. A slow one is not waited for.
    const patience = new Promise((over) => setTimeout(over, OFFLINE_FAILS_WITHIN_MS));
    await Promise.race([spellerOf(game), patience]);
  }
  return keep(game);
}

/** @param {string} id A day's or a challenge's has all that deals it, so a friend can open it. */
async function get(id) {
  if (load(id)) return viewOf(existing(id));
  if (id.startsWith(CHALLENGE_ID)) return takeChallenge(id.split("-").slice(2).join("-"));
  const [, name, language, day] = id.match(/^(\w+)-(pt|en)-([\d-]{10})$/) ?? [];
  const puzzle = site().puzzles.find((each) => each.name === name);
  if (!puzzle) return viewOf(existing(id));
  const { kind, secretCount } = puzzle;
  return start({ kind, day, board_count: secretCount, language: language === "en" ? "en" : "pt" });
}

/**
 * The latest game of a kind that passes a test, unless it is over.
 * @param {string} kind
 * @param {(game: SavedGame) => boolean} passes
 */
function unfinished(kind, passes) {
  const latest = loadAll()
    .filter((game) => game.kind === kind && passes(game))
    .at(-1);
  return latest?.status === "playing" ? viewOf(latest) : null;
}

/** @param {string} id */
function existing(id) {
  const game = load(id);
  if (!game) throw new Refusal(_("This game does not exist, or is not yours."), "no_such_game");
  return game;
}

/** @param {SavedGame} game */
function keep(game) {
  save(game);
  return viewOf(game);
}

/**
 * @param {SavedGame} game
 * @returns {View}
 */
function viewOf(game) {
  const { id, puzzle, mode, language, languages, day, hints } = game;
  const rules = RULES[game.kind];
  // These come while the player thinks. If they fail, the first guess says so.
  if (game.status === "playing")
    setTimeout(() => downloadsFor(game).catch(() => {}), AFTER_DRAWING_MS);
  return {
    ...{ id, puzzle, mode, language, languages, day, hints, room: null },
    is_review: game.source === MISSED_WORDS,
    labels: labelsOf(game),
    hint_levels: rules.canHideHint ? hintLevels(game) : [],
    knowledge: knowledgeOf(game),
    ...rules.view(game),
  };
}

/** @param {SavedGame} game */
function labelsOf({ day, secrets }) {
  const isLabelled = day && site().listLanguage === null && secrets.every(({ topic }) => topic);
  if (!isLabelled) return [];
  return secrets.map(({ topic, origin = null }) => ({ topic: String(topic), origin }));
}

/** @param {SavedGame} game */
function downloadsFor(game) {
  return Promise.all([spellerOf(game), secretsWithMeanings(game)]);
}

/**
 * @param {SavedGame} game
 * @returns {Promise<Speller>}
 */
async function spellerOf({ kind, secrets, language, options }) {
  const knowsNothing = () => null;
  if (!RULES[kind].usesDictionary) return knowsNothing;
  const speller = spellerFor(lettersOf(secrets[0].word).length, language);
  // Where any letters will do, the dictionary only adds accents.
  return options.any_letters ? speller.catch(() => knowsNothing) : speller;
}

/** @type {GamesBackend["move"]} */
async function move({ id, turn }, typed) {
  const [spell, secrets] = await downloadsFor(existing(id));
  const game = existing(id);
  if (turn !== game.guesses.length) {
    const message = _("This game moved on in another tab. Here it is now.");
    throw new Refusal(message, "wrong_turn", viewOf(game));
  }
  /** @type {Guess} */
  const guess =
    "letter" in typed ? { of: "letter", text: typed.letter } : { of: "word", text: typed.word };
  const guesses = [...game.guesses, RULES[game.kind].admit(game, guess, spell)];
  const moved = withOutcome({ ...game, secrets, guesses, movedAt: Date.now() });
  const isLate = moved.mode === "daily" && moved.movedAt >= deadlineOf(moved);
  if (moved.status !== "playing" && isLate) moved.mode = "archive";
  return keep(moved);
}

/** @param {string} code A player has one game of each challenge. */
function takeChallenge(code) {
  const kind = String(find("#play-screen").dataset.kind);
  const wanted = decodeChallenge(code);
  if (!wanted) throw new Refusal(text("badChallenge"), "bad_challenge");
  const id = `${CHALLENGE_ID}${kind}-${code}`;
  return keep(load(id) ?? { ...onFriendsWord({ ...wanted, kind }), id, mode: "challenge" });
}

/**
 * @param {SavedGame} shared
 * @returns {Results} Of this game, or of all the finished puzzles of its day.
 */
function results(shared) {
  const { day, language } = shared;
  const ofDay = site().puzzles.flatMap(
    ({ name }) => load(idOfDay(name, language, String(day))) ?? [],
  );
  const finished = day ? ofDay.filter((game) => game.status !== "playing") : [shared];
  const described = finished.map((game) => {
    const { puzzle, status } = game;
    const counts = game.mode === "daily" && status === "won";
    const streak = counts ? streaks(loadAll(), puzzle, String(day)).current : 0;
    return { puzzle, status, hinted: game.hints > 0, streak, ...RULES[game.kind].recap(game) };
  });
  return { day, language, results: described };
}
