// The views that the server sends. /openapi.json describes them in full.

type Mark = "exact" | "present" | "absent";

interface Entry {
  word: string;
  hint: string | null;
  topic: string | null;
  translation: string | null;
  /** Games that the site stored in its first version have none of these. */
  also?: string[];
  origin?: string | null;
  lesson?: string | null;
}

type Knowledge = "known" | "unknown" | "missed";

/** What a day's puzzle tells about a word of the glossary, from the start. */
interface Label {
  topic: string;
  origin: string | null;
}

interface View {
  id: string;
  kind: string;
  puzzle: string;
  mode: "practice" | "daily" | "archive" | "friend" | "challenge" | "room";
  room: {
    code: string;
    number: number;
    total: number;
    picture: string;
    name: string;
    recall: boolean;
  } | null;
  day: string | null;
  language: "pt" | "en";
  /** Of the words and of the hints, if they are a list's. */
  languages?: string[];
  is_review: boolean;
  labels: Label[];
  hints: number;
  /** Those that the game offers, in the order that they are taken. */
  hint_levels: number[];
  knowledge: Knowledge[] | null;
  turn: number;
  status: "playing" | "won" | "lost";
  hint: string | null;
  answers: string[] | null;
  entries: Entry[] | null;
}

interface ForcaView extends View {
  kind: "forca";
  slots: (string | null)[];
  hits: number;
  errors: number;
  max_errors: number;
  keys: Record<string, Mark>;
}

interface Row {
  word: string;
  marks: Mark[];
}

interface Board {
  rows: Row[];
  solved: boolean;
  keys: Record<string, Mark>;
}

interface HardwordView extends View {
  kind: "hardword";
  length: number;
  tries: number;
  hard: boolean;
  note: string | null;
  boards: Board[];
}

interface Result {
  puzzle: string;
  status: View["status"];
  score: string;
  boards: Mark[][][];
  risked: boolean;
  hinted: boolean;
  streak: number;
}

interface Results {
  day: string | null;
  language: View["language"];
  results: Result[];
}

interface Today {
  day: string;
  seconds_left: number;
  statuses: Record<string, View["status"] | undefined>;
  streaks: Record<string, number>;
  /** The ids of yesterday's games that can still be finished, by puzzle. */
  still_open: Record<string, string | undefined>;
}

interface ReviewedMove {
  guess: string;
  before: number;
  after: number;
  skill: number;
  luck: number;
  remarks: string[];
}

interface Review {
  summary: string;
  pool: string;
  skill: number;
  luck: number;
  moves: ReviewedMove[];
}

type Typed = { letter: string } | { word: string };

/** What a game's own script provides. */
interface FrontEnd<V extends View> {
  /** `before` is given if one move was made since. It may return a promise of its animation's end. */
  draw(view: V, before: V | null): unknown;
  /** Later keys wait for a promise that it returns. */
  press(key: string, view: V): unknown;
  /** Offers hints, if the game has any. */
  hints?(view: V): void;
}

/** A game's front end apart from its page, so that activities can use it too. */
type Stage<V extends View> = (root: HTMLElement, move: (guess: Typed) => unknown) => FrontEnd<V>;
