/*---
claim: A timer refreshed halfway waits its whole delay again, so a timer that was behind it goes
  first.
rule: refresh-restarts
source: https://github.com/jestjs/jest/issues/12527
level: observed
features: [timers, refresh, clock]
expect: [fixed, moved]
forbid: [moved, fixed]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

const moved = setTimeout(() => console.log('moved'), 20);
block(10);
setTimeout(() => console.log('fixed'), 20);
moved.refresh();
