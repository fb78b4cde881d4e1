/*---
claim: 'Eight timers deep, 1 ms is still shorter than 3 ms: there is no nesting clamp.'
rule: timer-waits-its-delay
source: Node docs, Timers
level: observed
features: [timers, clock]
expect: [1 ms, 1 ms, 3 ms]
forbid: [1 ms, 3 ms, 1 ms]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

function nest(depth) {
  if (depth < 8) return setTimeout(nest, 1, depth + 1);
  setTimeout(() => console.log('1 ms'), 1);
  setTimeout(() => console.log('3 ms'), 3);
  setTimeout(() => console.log('1 ms'), 1);
  block(3);
}
nest(0);
