/*---
claim: "The close of a file stream comes from poll, not the close phase: an immediate set there beats a timer."
rule: pool-trips
source: Node, lib/internal/streams
level: observed
features: [timers, immediate, clock, fs, streams]
expect: [immediate, timer]
forbid: [timer, immediate]
---*/
const fs = require('fs');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

fs.createReadStream(__filename).destroy().on('close', () => {
  setTimeout(() => console.log('timer'), 0);
  setImmediate(() => console.log('immediate'));
  block(5);
});
