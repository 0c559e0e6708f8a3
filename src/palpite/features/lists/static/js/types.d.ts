type ColumnRole = "word" | "hint" | "topic" | "also" | "unused" | RollRole;

/** An entry as a list keeps it. */
interface ListEntry {
  word: string;
  hint?: string | null;
  topic?: string | null;
  also?: string[];
}

interface NamedList {
  name: string;
  entries: ListEntry[];
}

interface ListSummary {
  id: string;
  name: string;
  count: number;
  version: number;
  saved_at: string;
  /** Only on a server. */
  share_url?: string;
}

/** A request for an activity, with the fields of POST /api/v1/activities/code. */
interface WantedActivity {
  title: string;
  entries: ListEntry[];
  kind: string;
  picture: string;
  recall?: boolean;
  /** Null leaves each form its own scale. */
  max_grade?: number | null;
  show_hints?: boolean;
}

/** A file or a pasted text, as the reader cut it. */
interface ListTable {
  rows: string[][];
  roles: ColumnRole[];
  has_header: boolean;
  words_are_final: boolean;
  skipped: { line: number; text: string; message: string }[];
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
  | { word: string; also: string[]; key: string; gives_away: boolean; kinds: string[] };

interface EditedRow {
  cells: string[];
  /** Whether its word is played as written, rather than searched for other forms. */
  isFinal: boolean;
  isRemoved?: boolean;
}

/** The rows that came together, and so have the same columns. */
interface Part {
  title: string;
  roles: ColumnRole[];
  rows: EditedRow[];
  hasHeader: boolean;
  hasFixedRoles?: boolean;
  remarks: { text: string; isAboutColumns?: boolean }[];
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
