/*---
claim: A chain of awaited immediates finishes without waiting for a distant timer.
rule: poll-waits-for-next-timer
source: https://github.com/denoland/deno/issues/31642
level: observed
features: [timers, immediate, promises, async-await]
expect: [hop 1, hop 2, hop 3]
forbid: [hop 1, far, hop 2, hop 3]
---*/
const far = setTimeout(() => console.log('far'), 1500);
(async () => {
  for (const hop of [1, 2, 3]) {
    await new Promise((resolve) => setImmediate(resolve));
    console.log('hop', hop);
  }
  clearTimeout(far);
})();
