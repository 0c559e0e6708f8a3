// Drawing the QR code that Python worked out.

const MARGIN = 4; // The light squares that a camera needs around the code.

/**
 * @param {SVGElement} picture It has one path.
 * @param {string[]} rows Of 0 for light and 1 for dark.
 */
export function drawQr(picture, rows) {
  const side = rows.length + 2 * MARGIN;
  const squares = rows.flatMap((row, y) =>
    [...row].map((square, x) => (square === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  picture.setAttribute("viewBox", `${-MARGIN} ${-MARGIN} ${side} ${side}`);
  picture.firstElementChild?.setAttribute("d", squares.join(""));
}
