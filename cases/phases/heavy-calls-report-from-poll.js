/*---
claim: Each crypto call reports as a plain poll callback, followed by its tick, job, immediate and
  timer.
rule: drain-after-io
source: Node, src/api/callback.cc
level: observed
features: [timers, immediate, next-tick, promises, clock, crypto]
expect: [pbkdf2 tick job immediate timer, randomBytes tick job immediate timer, scrypt tick job immediate timer]
forbid: [pbkdf2 job tick immediate timer, randomBytes tick job immediate timer, scrypt tick job immediate timer]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

const crypto = require('crypto');
const calls = {
  pbkdf2: (done) => crypto.pbkdf2('secret', 'salt', 1, 8, 'sha256', done),
  randomBytes: (done) => crypto.randomBytes(8, done),
  scrypt: (done) => crypto.scrypt('secret', 'salt', 8, { N: 16 }, done),
};

function visit([name, ...rest]) {
  if (!name) return;
  calls[name](() => {
    const seen = [];
    const note = (label) => () => {
      if (seen.push(label) < 4) return;
      console.log(name, ...seen);
      visit(rest);
    };
    setTimeout(note('timer'), 1);
    setImmediate(note('immediate'));
    Promise.resolve().then(note('job'));
    process.nextTick(note('tick'));
    block(2);
  });
}
visit(Object.keys(calls));
