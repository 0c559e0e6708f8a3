// The row being typed, with its cursor.

/** @type {Record<string, string>} SS is ß in upper case. */
const SPELT_OUT = { Œ: "OE", Æ: "AE", Ø: "O", SS: "SS" };

export class Draft {
  /** @type {number | null} Null once the row is full: more letters then change nothing. */
  cursor = 0;

  /** @param {number} length */
  constructor(length) {
    /** @type {string[]} */
    this.letters = Array(length).fill("");
  }

  /** @param {string} key A letter, a command key's name, or `Cell3` for a tap on that cell. */
  press(key) {
    if (key === "Backspace" || key === "Delete") this.erase();
    else if (key === "ArrowLeft") this.shift(-1);
    else if (key === "ArrowRight") this.shift(1);
    else if (key.startsWith("Cell")) this.cursor = Number(key.slice("Cell".length));
    else if (key in SPELT_OUT) for (const letter of SPELT_OUT[key]) this.type(letter);
    else if (/^[A-Z]$/.test(key)) this.type(key);
  }

  /**
   * Place a letter, and move on to the next empty cell, wrapping around.
   * @param {string} letter
   */
  type(letter) {
    if (this.cursor === null) return;
    this.letters[this.cursor] = letter;
    const ahead = this.letters.indexOf("", this.cursor);
    const empty = ahead < 0 ? this.letters.indexOf("") : ahead;
    this.cursor = empty < 0 ? null : empty;
  }

  /** Clear the cursor's cell, or the one before it if that is already clear. */
  erase() {
    if (!this.letters.some(Boolean)) return; // A key held down would spin the cursor round.
    if (this.cursor === null || !this.letters[this.cursor]) this.shift(-1);
    this.letters[Number(this.cursor)] = "";
  }

  /** @param {1 | -1} step */
  shift(step) {
    const { length } = this.letters;
    const from = this.cursor ?? (step < 0 ? length : -1);
    this.cursor = (from + step + length) % length;
  }
}
