/*---
claim: 'A 3 ms timer runs before a 2 ms timer set 1 ms later, in each of eight rounds: the older
  list wins a tie.'
rule: earliest-list-first
source: Node, lib/internal/timers.js
level: observed
features: [timers, immediate, atomics-wait]
expect: [older first 8]
forbid: [older first 2]
---*/
// A tie needs a wait of exactly 1 ms, and a busy-wait may take 2.
const block = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

let olderFirst = 0;
function round(left) {
  if (left === 0) return console.log('older first', olderFirst);
  let fired = false;
  setTimeout(() => (fired = true), 3);
  block(1);
  setTimeout(() => {
    if (fired) olderFirst++;
    setImmediate(round, left - 1);
  }, 2);
}
round(8);
