type ColumnRole = "word" | "hint" | "topic" | "also" | "unused" | RollRole;

/** An entry as a list keeps it. */
interface ListEntry {
  word: string;
  hint?: string | null;
  topic?: string | null;
  also?: string[];
}

/** BCP 47 codes. One that is not given is guessed. */
interface ListLanguages {
  word_language?: string | null;
  hint_language?: string | null;
}

interface NamedClass {
  name: string;
  roll: { name: string; email?: string; number?: string; near_misses_count: boolean }[];
}

interface NamedList extends ListLanguages {
  name: string;
  entries: ListEntry[];
}

interface ListSummary extends ListLanguages {
  id: string;
  name: string;
  count: number;
  version: number;
  saved_at: string;
  /** Only on a server. */
  share_url?: string;
}

/** A request for an activity, with the fields of POST /api/v1/activities/code. */
interface WantedActivity extends ListLanguages {
  title: string;
  entries: ListEntry[];
  kind: string;
  picture: string;
  recall?: boolean;
  study?: boolean;
  /** Null leaves each form its own scale. */
  max_grade?: number | null;
  show_hints?: boolean;
}

/** A request for sheets to print, with the fields of POST /api/v1/printouts. */
interface WantedPrintout {
  title: string;
  entries: ListEntry[];
  sheet: string;
  word_bank: boolean;
  large: boolean;
  harder: boolean;
  list_words: boolean;
  cards: number;
  variant: number;
}

/** A list as it was when it was handed out, with the result codes that came back. */
interface Homework {
  entries: ListEntry[];
  codes: string[];
}

interface Chat {
  codes: { code: string; homework: number; name: string }[];
  problems: string[];
}

interface WantedSummary extends Homework {
  title: string;
  names: string[];
  roll: string;
  utc_minutes: number;
}

interface HomeworkSummary {
  students: {
    name: string;
    first: string;
    latest: string;
    finished: string;
    minutes: number;
    notes: string[];
  }[];
  missing: string[];
  doubts: string[];
  hardest: { entry: ListEntry; weak: number }[];
  spreadsheet: { name: string; base64: string };
}

/** A file or a pasted text, as the reader cut it. */
interface ListTable {
  rows: string[][];
  roles: ColumnRole[];
  has_header: boolean;
  /** A roll has none of these three. */
  final_rows?: number[];
  shape?: string;
  other_shape?: string | null;
  skipped: { line: number; text: string; message: string; cells: string[]; place: number }[];
  warnings: { code: string; message: string }[];
}

/** A row's cells, by their roles. */
interface Cells {
  word: string;
  hint: string;
  topic: string;
  also: string;
  is_final: boolean;
}

type Verdict =
  | { problem: string }
  | {
      word: string;
      /** Only if it had to be shortened. */
      hint: string | null;
      also: string[];
      key: string;
      gives_away: boolean;
      kinds: string[];
      letters: number;
    };

interface EditedRow {
  cells: string[];
  /** While this is its word, it is played as written, rather than searched for other forms. */
  finalWord?: string;
  /** Its other forms as they were saved, which need no second look. */
  savedForms?: string;
  isRemoved?: boolean;
}

interface Remark {
  text: string;
  isAboutColumns?: boolean;
  /** A row that the reader skipped, and the place in the rows that it can be brought back to. */
  skipped?: { cells: string[]; place: number };
}

/** The rows that came together, and so have the same columns. */
interface Part {
  title: string;
  roles: ColumnRole[];
  rows: EditedRow[];
  hasHeader: boolean;
  hasFixedRoles?: boolean;
  remarks: Remark[];
  /** The column of other forms, while the words that they belong to have another role. */
  formsAside?: { column: number; wordColumn: number };
  shape?: string;
  /** Whether the user chose it. */
  isShapeChosen?: boolean;
  /** One that the reader found nearly as likely. */
  otherShape?: string | null;
  /** What it was read from, to read again at another separator. A reload forgets a file. */
  source?: string | Blob;
  /** Only if it was read. Empty if the reader chose it. */
  separator?: string;
  isEdited?: boolean;
}

/** What the editor holds. `typed` is in its box, and not read yet. */
interface Draft {
  parts: Part[];
  typed: string;
}
