// A page that a class watches gets no taps, so the screen would go dark.

export function keepScreenAwake() {
  // It is refused on a low battery, and plain http has none.
  const ask = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
  ask();
  document.addEventListener("visibilitychange", ask); // A hidden page loses its lock.
}
