/*---
claim: A distant timer does not fire just because the loop is turning.
rule: timer-waits-its-delay
source: Node docs, Timers
level: observed
features: [timers, immediate]
expect: [turns done]
forbid: [far, turns done]
---*/
const far = setTimeout(() => console.log('far'), 1000);
function turn(left) {
  if (left > 0) return setImmediate(turn, left - 1);
  console.log('turns done');
  clearTimeout(far);
}
turn(5);
