// The rules as the device runs them. Python's are the originals: tests/site holds these equal.

interface Guess {
  of: "letter" | "word";
  text: string;
}

interface Options {
  hard: boolean;
  any_letters: boolean;
  show_hint: boolean;
}

/** A game is its start plus its guesses. All else is worked out from them. */
interface Game {
  secrets: Entry[];
  options: Options;
  guesses: Guess[];
}

/** The accented spelling of folded letters, or null if they are not a known word. */
type Speller = (letters: string) => string | null;

type RulesView = Pick<View, "kind" | "turn" | "status" | "hint" | "answers" | "entries">;

/** What games/game.py calls a kind. */
interface Rules {
  fits(entry: Entry): boolean;
  /** Says which words fit, where not all do. */
  unfit?(): string;
  usesDictionary: boolean;
  canHideHint: boolean;
  /** The guess as it is to be kept. Throws a refusal if it may not be played now. */
  admit(game: Game, guess: Guess, spell: Speller): Guess;
  view(game: Game): RulesView;
  score(game: Game): number;
  recap(game: Game): Pick<Result, "score" | "boards" | "risked">;
}

/** A game on the device. `status` and `score` could be replayed, and are kept for speed. */
interface SavedGame extends Game {
  id: string;
  kind: string;
  puzzle: string;
  mode: View["mode"];
  language: View["language"];
  day: string | null;
  source: string | null;
  askedLength: number | null;
  /** Of the player's own list, if the word came from one. */
  listId?: string;
  languages?: string[];
  hints: number;
  /** The turn of the first. */
  hintedAt?: number;
  /** The places of the secrets that the player did not know. */
  unknown?: number[];
  status: View["status"];
  score: number;
  startedAt: number;
  movedAt: number;
}
