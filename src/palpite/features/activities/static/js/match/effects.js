// What makes a match fun to watch: sounds, which the browser makes itself, and confetti.

import { element } from "#web/js/dom.js";

/** Each note is a pitch in hertz. */
const TUNES = {
  hit: [659, 880],
  miss: [196, 147],
  won: [523, 659, 784, 1047],
  lost: [330, 262, 220, 165],
  podium: [523, 523, 659, 784, 659, 784, 1047, 1047],
};
const NOTE_SECONDS = 0.13;
const LOUDNESS = 0.25;
const PIECES = 60;
const FALL_MS = 3500;

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof TUNES} name */
export function playTune(name) {
  audio ??= new AudioContext();
  for (const [place, frequency] of TUNES[name].entries()) {
    const start = audio.currentTime + place * NOTE_SECONDS;
    const end = start + 2 * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(LOUDNESS, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}

export function throwConfetti() {
  const pieces = Array.from({ length: PIECES }, (_, place) => {
    const piece = element("i", { "data-team": String(place % 4) });
    for (const name of ["x", "delay", "spin"])
      piece.style.setProperty(`--${name}`, `${Math.random()}`);
    return piece;
  });
  const confetti = element("div", { class: "confetti" }, ...pieces);
  document.body.append(confetti);
  setTimeout(() => confetti.remove(), FALL_MS);
}
