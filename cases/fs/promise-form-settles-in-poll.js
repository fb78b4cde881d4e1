/*---
claim: A file promise settles in poll, so an immediate set from it beats an overdue timer.
rule: poll-before-check
source: Node, lib/fs.js and lib/internal/fs
level: observed
features: [timers, immediate, promises, clock, fs, fs-promises]
expect: [immediate, timer]
forbid: [timer, immediate]
---*/
const fs = require('fs');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

fs.promises.readFile(__filename).then(() => {
  setTimeout(() => console.log('timer'), 0);
  setImmediate(() => console.log('immediate'));
  block(5);
});
