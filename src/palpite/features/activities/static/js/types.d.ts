interface Activity {
  /** The same for the same words and options. */
  id: string;
  title: string;
  /** Of the words, and of the hints. */
  languages: string[];
  kind: string;
  recall: boolean;
  study: boolean;
  maxGrade: number;
  showHints: boolean;
  picture: string;
  entries: Entry[];
}

/** One student's way through an activity. It is stored, and must fit in 4,096 characters. */
interface Progress {
  format: 1;
  /** The activity's. */
  id: string;
  name: string;
  /** A character for each word: "1" if won, "0" if lost and "?" if it is yet to come. */
  games: string;
  /** The same for the recall step, with "-" for a word that is not asked. */
  recalls: string;
  /** The one to play or to recall now. Null at the end. */
  word: number | null;
  guesses: Guess[];
  /** Progress that an earlier version stored has none of the rest. Right answers in a row. */
  streak?: number;
  /** These two are as in a result code. */
  attempt?: number;
  othersBefore?: number;
  /** In seconds: the time of the latest move, and how long all the moves took. */
  movedAt?: number;
  spent?: number;
}

/** How one word's game, or its recall, went. */
interface Answer {
  task: "play" | "recall";
  word: number;
  typed: string;
  isRight: boolean;
}

/** Where progress is kept: in this browser, or in Moodle. */
interface ProgressStore {
  /** Styles show each store's own controls and remarks by this. */
  place: "browser" | "moodle" | "nowhere";
  studentName: string;
  load(): Progress | null;
  save(progress: Progress | null, answer?: Answer): void;
}
