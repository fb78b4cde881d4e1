/*---
claim: An immediate, an overdue timer and a file request from the exit listener never report.
rule: exit-abandons-queued-work
source: Node, src/api/hooks.cc
level: documented
link: https://nodejs.org/api/process.html#event-exit
features: [timers, immediate, clock, process-events, fs]
expect: [exit]
forbid: [exit, timer, stat, immediate]
---*/
const fs = require('fs');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

process.on('exit', () => {
  console.log('exit');
  setImmediate(() => console.log('immediate'));
  setTimeout(() => console.log('timer'), 1);
  fs.stat(__filename, () => console.log('stat'));
  block(4);
});
