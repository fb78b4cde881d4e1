/*---
claim: Timers that are all overdue run by deadline, not in the order they were set.
rule: earliest-list-first
source: https://github.com/awslabs/llrt/issues/965
level: observed
features: [timers, clock]
expect: [short 1, short 2, long]
forbid: [short 1, long, short 2]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setTimeout(() => console.log('short 1'), 2);
setTimeout(() => console.log('long'), 20);
setTimeout(() => console.log('short 2'), 2);
block(24);
