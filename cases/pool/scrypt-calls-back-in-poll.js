/*---
claim: scrypt calls back in poll, so an immediate set there beats an overdue timer.
rule: poll-before-check
source: libuv, src/threadpool.c
level: observed
features: [timers, immediate, clock, crypto]
expect: [immediate, timer]
forbid: [timer, immediate]
---*/
const crypto = require('crypto');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

crypto.scrypt('secret', 'salt', 8, { N: 16 }, () => {
  setTimeout(() => console.log('timer'), 0);
  setImmediate(() => console.log('immediate'));
  block(5);
});
