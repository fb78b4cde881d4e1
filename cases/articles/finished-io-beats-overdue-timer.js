/*---
claim: When a timer's callback ends with a new timer and a job both ready, the job reports first.
rule: poll-before-check
source: Article "Guía visual del bucle de eventos de Node.js"
level: observed
features: [timers, clock, fs]
expect: [stat, timer]
forbid: [stat]
---*/
const fs = require('fs');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setTimeout(() => {
  setTimeout(() => console.log('timer'), 1);
  fs.stat(__filename, () => console.log('stat'));
  block(15);
}, 1);
