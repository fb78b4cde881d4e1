/*---
claim: Each reading file call reports as a plain poll callback, followed by its tick, job, immediate
  and timer.
rule: drain-after-io
source: Node, src/api/callback.cc
level: observed
features: [timers, immediate, next-tick, promises, clock, buffer, fs]
expect: [access tick job immediate timer, lstat tick job immediate timer, readdir tick job immediate timer, readFile tick job immediate timer, open tick job immediate timer, read tick job immediate timer, fstat tick job immediate timer, close tick job immediate timer]
forbid: [access job tick immediate timer, lstat tick job immediate timer, readdir tick job immediate timer, readFile tick job immediate timer, open tick job immediate timer, read tick job immediate timer, fstat tick job immediate timer, close tick job immediate timer]
---*/
const fs = require('fs');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

const calls = {
  access: (done) => fs.access(__filename, done),
  lstat: (done) => fs.lstat(__filename, done),
  readdir: (done) => fs.readdir(__dirname, done),
  readFile: (done) => fs.readFile(__filename, 'utf8', done),
  open: (done) => fs.open(__filename, 'r', done),
  read: (done) => fs.read(fs.openSync(__filename, 'r'), Buffer.alloc(4), 0, 4, 0, done),
  fstat: (done) => fs.fstat(fs.openSync(__filename, 'r'), done),
  close: (done) => fs.close(fs.openSync(__filename, 'r'), done),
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
