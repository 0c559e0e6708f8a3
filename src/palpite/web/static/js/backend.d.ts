// What a page may ask of its backend, which is the server or, on the site, the device itself.
// It comes in five parts, so that a page loads only what it uses. A page imports a part as
// `#backend/games.js`, and the build chooses the folder, by the `imports` of package.json.

/** A request for a game, with the fields of POST /api/v1/games. */
interface Wanted {
  kind: string;
  language?: View["language"];
  topic?: string;
  length?: number;
  board_count?: number;
  hard?: boolean;
  any_letters?: boolean;
  list_id?: string;
  day?: string;
  secret?: string;
  hint?: string | null;
  missed?: boolean;
  like?: string;
}

interface GamesBackend {
  /** The game that the player had left when the page loaded. */
  left(kind: string): View | null;
  /** Their latest practice or two-player game, if unfinished. The next of those replaces it. */
  casual(kind: string): Promise<View | null>;
  start(wanted: Wanted): Promise<View>;
  get(id: string): Promise<View>;
  /** The game at an address that only this backend knows, such as a room's. */
  open(name: string, key: string): Promise<View | null>;
  move(view: View, guess: { letter: string } | { word: string }): Promise<View>;
  hint(id: string, level: number): Promise<{ text: string; hints: number }>;
  markUnknown(id: string, place: number, unknown: boolean): Promise<void>;
  results(id: string): Promise<Results>;
  /** `page` shows the link and the friends' results, if this backend can learn them. */
  challenge(wanted: Wanted): Promise<{ url: string; page?: string }>;
}

interface PageBackend {
  /** The address of a page, such as "stats". */
  address(name: string): string;
  /** The address of a page for a friend, which names no language. */
  publicAddress(name: string): string;
  keepSetting(name: string, value: string): Promise<void>;
  /** As it stood when the page loaded. */
  firstToday(): Today;
  today(): Promise<Today>;
  /** How many words were due for review when the page loaded. */
  firstDue(): number;
  due(): Promise<number>;
}

interface Statistics {
  played: number;
  wins: number;
  streak: number;
  best_streak: number;
  histogram: Record<string, number>;
  hinted: Record<string, number>;
}

/** How many of each thing a player has, by the names in web/counts.html. */
type Counts = Record<string, number>;

/** A word that the player has met. `due` is the day of its next review, if it has one. */
interface Term {
  entry: Entry;
  due: string | null;
}

interface ProfileBackend {
  summary(puzzle: string): { statistics: Statistics; terms: Term[] };
  pastDays(puzzle: string): Record<string, View["status"]>;
  /** Of all that `erase` takes away. */
  counts(): Promise<Counts>;
  erase(): Promise<void>;
}

interface ListsBackend {
  /** The latest first. */
  all(): Promise<ListSummary[]>;
  get(id: string): Promise<ListSummary & NamedList>;
  /** The list behind a link that a colleague sent. */
  shared(key: string): Promise<NamedList & { version: number }>;
  /**
   * Gives an equal list instead, if there is one.
   * This and `change` refuse with `list_not_kept` if the device's storage is full or blocked.
   */
  add(list: NamedList): Promise<ListSummary>;
  /** Refuses with `list_changed` if the list is no longer at the version of `saved`. */
  change(saved: ListSummary, list: NamedList): Promise<ListSummary>;
  remove(id: string): Promise<void>;
  download(id: string, format: string): Promise<void>;
  /** An empty separator, or no shape, leaves it to the reader. */
  read(source: string | Blob, separator: string, shape?: string): Promise<ListTable>;
  validateRows(rows: Cells[]): Promise<Verdict[]>;
  sampleGlossary(topic: string): Promise<Entry[]>;
  activityCode(wanted: WantedActivity): Promise<{ code: string }>;
  /** `qr` has rows of 0 and 1, or is null if the link is too long to scan. */
  activityLink(
    wanted: WantedActivity,
    site?: string,
  ): Promise<{ url: string; qr: string[] | null }>;
  activityFile(wanted: WantedActivity, format: string): Promise<{ name: string; base64: string }>;
  printout(wanted: WantedPrintout): Promise<{ html: string; notes: string[] }>;
  /** Of a list, the latest first. */
  homework(id: string): Promise<Homework[]>;
  /** To one with the same words, it adds only the codes that are new. */
  addHomework(id: string, homework: Homework): Promise<void>;
  readChat(source: string | Blob): Promise<Chat>;
  homeworkSummary(wanted: WantedSummary): Promise<HomeworkSummary>;
  allClasses(): Promise<NamedClass[]>;
  addClass(schoolClass: NamedClass): Promise<unknown>;
}

/** The part of a WebSocket that the Cesar pages use. */
type MachineLink = Pick<WebSocket, "readyState" | "send" | "addEventListener">;

interface MachineBackend {
  open(name: "forca" | "debugger"): MachineLink;
}
