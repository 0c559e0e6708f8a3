type RollRole = "name" | "surname" | "email" | "number";

interface Pupil {
  id: string;
  name: string;
  email: string | null;
  number: string | null;
  removed: boolean;
  near_misses_count: boolean;
}

/** A class as the server has it. One that was never saved has no id or version. */
interface SavedClass {
  id?: string;
  version?: string;
  name: string;
  roll: Pupil[];
  removed: Pupil[];
}

interface RollRow extends EditedRow {
  /** Only in the table of the saved roll. */
  id?: string;
  /** The teacher's word on who this is: an id, or empty for somebody new. */
  was?: string;
  /** Left unset, it is as it was for whoever this is. */
  nearMissesCount?: boolean;
  /** Why the reader struck the row out. */
  leftOut?: string | null;
}

type RollCells = Record<RollRole, string> & Pick<RollRow, "id" | "was">;

interface RollPart extends Part {
  /** What the reader was unsure of. */
  doubts?: string[];
}

/** The record that a row gives, and who it was. */
interface RollVerdict {
  name: string;
  email: string | null;
  number: string | null;
  was: string | null;
  is_doubtful: boolean;
  has_namesake: boolean;
  problem: string | null;
}

interface RollReview {
  earlier: Map<string, Pupil>;
  verdicts: Map<RollRow, RollVerdict>;
  /** Those whom a paste lacks, and who are kept all the same. */
  kept: RollVerdict[];
}

interface RollDraft {
  /** What the changes were made to. */
  saved: SavedClass;
  /** The saved roll, with its corrections. */
  own: Part;
  /** While there are any, these are the roll, and `own` is what they are compared with. */
  pasted: RollPart[];
  keptIds: string[];
  typed: string;
}
