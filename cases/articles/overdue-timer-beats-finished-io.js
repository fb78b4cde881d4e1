/*---
claim: When the script ends with a timer and a job both ready, the timer runs first.
rule: timers-before-first-poll
source: Article "Guía visual del bucle de eventos de Node.js"
level: observed
features: [timers, clock, fs]
expect: [timer, stat]
forbid: [stat, timer]
---*/
const fs = require('fs');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

fs.stat(__filename, () => console.log('stat'));
setTimeout(() => console.log('timer'), 1);
block(15);
