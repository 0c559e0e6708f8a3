// The views that the server sends. /openapi.json describes them in full.

type Mark = "exact" | "present" | "absent";

interface Entry {
  word: string;
  hint: string | null;
  topic: string | null;
  translation: string | null;
}

interface View {
  id: string;
  mode: "practice" | "friend";
  language: "pt" | "en";
  turn: number;
  status: "playing" | "won" | "lost";
  hint: string | null;
  answers: string[] | null;
  entries: Entry[] | null;
}

interface ForcaView extends View {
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
  length: number;
  tries: number;
  hard: boolean;
  note: string | null;
  boards: Board[];
}
