// What the debugger's page keeps, and what cesar/debugger/worker.py tells it.

interface Overlay {
  name: string;
  /** The file, in base 64. */
  data: string;
  start: number;
  end: number;
}

type FollowedFile = Omit<Overlay, "data"> & { path: string };

interface Followed {
  id: string;
  /** The program, and then its overlays. */
  files: FollowedFile[];
  hasScenario: boolean;
  /** Whether the command line says which overlays there are, and not the page. */
  choosesOverlays: boolean;
}

interface DebuggerSetup {
  followed: Followed | null;
  limits: Record<"bytes" | "overlays" | "keys", number>;
  /** The mnemonics, and the assembler's directives. */
  operations: string[];
  /** What lets CodeMirror's styles past the content security policy. */
  styleNonce: string;
  /** CodeMirror's own words, translated. */
  phrases: Record<string, string>;
}

interface MainFile {
  name: string;
  source: string;
  /** Whether the source came as UTF-8 with no mark, which changes what its accents assemble to. */
  isUtf8: boolean;
  /** A .mem, in base 64, which stands in place of a source. */
  image: string;
}

interface Project extends MainFile {
  /** Whether the source has changes that no file has. */
  edited: boolean;
  overlays: Overlay[];
  /** Breakpoints in the source. */
  lines: number[];
  /** Breakpoints elsewhere. */
  addresses: number[];
  /** Names, which follow their variable from one assembly to the next, or addresses. */
  watched: string[];
  radix: number;
  /** `mistakes` are the warnings that are on. One that is not `silenced` either is new. */
  options: { speed: number; official: boolean; mistakes: string[]; silenced?: string[] } | null;
}

type PointList = "lines" | "addresses" | "watched";
type Point = number | string;

interface Version extends Omit<MainFile, "image"> {
  /** When it was set aside. */
  at: number;
  isDraft: boolean;
}

interface ListedRow {
  address: number;
  size: number;
  isCode: boolean;
  /** 0 if it has no line of source. */
  line: number;
  label: string;
  text: string;
}

/** A row as it is sent: there may be tens of thousands. */
type PackedRow = [
  address: number,
  size: number,
  isCode: boolean,
  line: number,
  label: string,
  text: string,
];

/** `size` is in bytes, and so is the `width` of each of its values. */
type Variable = [name: string, address: number, size: number, width: number, isText: boolean];

/** `address` is where a register leads to, if the text does not say. */
type Operand = [text: string, address: number | null, value: number, size: number];

type FileNews = { type: "file" } & ({ file: MainFile } | { refusal: string });

interface ProgramNews {
  type: "program";
  memory: string;
  rows: PackedRow[];
  labels: [number, string][];
  symbols: [string, number][];
  variables: Variable[];
}

interface SourceProblem {
  /** 0 if it is not about the source. */
  line: number;
  column?: number;
  length?: number;
  severity: "error" | "warning";
  message: string;
  suggestion?: string | null;
}

interface MachineState {
  type: "state";
  running: boolean;
  halted: boolean;
  pause: { cause: string; message: string; culprit: number | null; written: number | null } | null;
  registers: number[];
  /** The address of the next instruction, or of the HLT that stopped the machine. */
  current: number;
  operands: Operand[];
  /** In bytes. */
  stackSize: number;
  flags: Record<string, number>;
  instructions: number;
  accesses: number;
  display: string;
  interruptDue: boolean;
  untilTick: number;
  canGoBack: boolean;
  queued: string;
  lostKeys: number;
  changes: [address: number, base64: string][];
  /** The code at `current`, if no row of the program starts there, or its bytes have changed. */
  unlisted: PackedRow[];
}

type DebuggerNews =
  | ProgramNews
  | MachineState
  | FileNews
  | { type: "built"; revision: number; problems: SourceProblem[] }
  | { type: "error"; code: string; message: string };

type Moment = MachineState & { memory: Uint8Array<ArrayBuffer> };
