/*---
claim: 'Timers have no priority over other callbacks: an overdue interval waits for an immediate and
  its ticks.'
rule: check-before-next-timers
source: Article "Guía visual del bucle de eventos de Node.js"
level: observed
features: [timers, immediate, next-tick, clock, fs]
expect: [immediate, tick, interval]
forbid: [interval, immediate, tick]
---*/
const fs = require('fs');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

fs.stat(__filename, () => {
  const beat = setInterval(() => {
    console.log('interval');
    clearInterval(beat);
  }, 1);
  setImmediate(() => {
    console.log('immediate');
    process.nextTick(() => console.log('tick'));
  });
  block(5);
});
