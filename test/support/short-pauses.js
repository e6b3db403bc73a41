// Preloaded into the Action. Octokit pauses between writes and before retries, always through Bottleneck. Those pauses
// pass a hundred times faster here, and the clock is put forward by the rest. Every other timer is left alone.
const [{ setTimeout: realTimeout }, { now: realNow }] = [globalThis, Date];
let skipped = 0;

Date.now = () => realNow() + skipped;

globalThis.setTimeout = (callback, delay, ...args) => {
  if (!(delay > 0 && new Error().stack.includes('Bottleneck'))) return realTimeout(callback, delay, ...args);
  const due = Date.now() + delay;
  return realTimeout(() => {
    skipped += Math.max(0, due - Date.now());
    callback(...args);
  }, delay / 100);
};
