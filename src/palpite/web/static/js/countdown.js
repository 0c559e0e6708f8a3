/**
 * Keep `clock` showing the time left until `deadline()`.
 * @param {HTMLElement} clock
 * @param {() => number} deadline
 */
export function countDown(clock, deadline) {
  function tick() {
    const left = Math.max(Math.round((deadline() - Date.now()) / 1000), 0);
    const parts = [left / 3600, (left / 60) % 60, left % 60];
    clock.textContent = parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
  }
  tick();
  setInterval(tick, 1000);
}
