/*---
claim: 'Timers of 1 ms are due after a 2 ms block, in each of ten rounds: there is no 4 ms minimum.'
rule: timer-waits-its-delay
source: Node docs, Timers
level: observed
features: [timers, immediate, clock]
expect: [on time 10]
forbid: [on time 5]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

let onTime = 0;
function round(left) {
  if (left === 0) return console.log('on time', onTime);
  let fired = false;
  setTimeout(() => (fired = true), 1);
  block(2);
  setImmediate(() => {
    if (fired) onTime++;
    round(left - 1);
  });
}
setImmediate(round, 10);
