// Finished games as a message that gives nothing away.

const SQUARES = {
  normal: { exact: "🟩", present: "🟡", absent: "⬛" },
  high: { exact: "🟧", present: "🔵", absent: "⬛" },
};
const LOOPBACK = /^(?:127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\]|(?:.+\.)?localhost)$/;

/**
 * @typedef {object} Reader How the page that shares is set up.
 * @property {boolean} highContrast
 * @property {string} language
 * @property {string} address
 * @property {(name: string, values?: Record<string, number>) => string} text Its messages.
 */

/**
 * @param {Results} shared
 * @param {string} puzzle The one just played has its grid, and the day's others a line each.
 * @param {Reader} reader
 */
export function shareText({ day, language, results }, puzzle, reader) {
  const squares = reader.highContrast ? SQUARES.high : SQUARES.normal;
  const [played] = results.filter((result) => result.puzzle === puzzle);
  const others = results.filter((result) => result !== played);
  const name = day
    ? `Palpite ${writtenDate(day, reader.language)} · ${reader.text(`in-${language}`)}\n`
    : "Palpite ";
  const parts = [
    name + title(played, reader),
    grid(played, squares),
    others.map((result) => title(result, reader)).join("\n"),
  ];
  const { hostname, origin, pathname } = new URL(reader.address);
  // Such a link would lead a friend to their own computer.
  if (!LOOPBACK.test(hostname)) parts.push(origin + pathname);
  return parts.filter(Boolean).join("\n\n");
}

/**
 * @param {string} day
 * @param {string} language
 */
function writtenDate(day, language) {
  const dateStyle = language === "en" ? "medium" : "short"; // English orders its numbers both ways.
  return new Date(day).toLocaleDateString(language, { dateStyle, timeZone: "UTC" });
}

/**
 * @param {Result} result
 * @param {Reader} reader
 */
function title({ puzzle, score, hinted, streak }, reader) {
  const words = [puzzle[0].toUpperCase() + puzzle.slice(1), score];
  if (hinted) words.push("💡");
  if (streak) words.push("🔥", reader.text("streak", { count: streak }));
  return words.join(" ");
}

/**
 * Boards stand side by side in pairs.
 * @param {Result} result
 * @param {Record<Mark, string>} squares
 */
function grid({ boards, risked, status }, squares) {
  /** @type {(rows: Mark[][], turn: number) => string} A board solved earlier has no such row. */
  const rowOf = (rows, turn) =>
    rows[turn]?.map((mark) => squares[mark]).join("") ?? "⬜".repeat(rows[0].length);

  const pairs = [];
  for (let first = 0; first < boards.length; first += 2) {
    const pair = boards.slice(first, first + 2);
    const height = Math.max(...pair.map((rows) => rows.length));
    const lines = [];
    for (let turn = 0; turn < height; turn += 1) {
      lines.push(pair.map((rows) => rowOf(rows, turn)).join(" "));
    }
    pairs.push(lines.join("\n"));
  }
  const riskSign = status === "won" ? "🎯" : "❌";
  return pairs.join("\n\n") + (risked ? riskSign : "");
}
