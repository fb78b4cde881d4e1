/*---
claim: Each writing file call reports as a plain poll callback, followed by its tick, job, immediate
  and timer.
rule: drain-after-io
source: Node, src/api/callback.cc
level: observed
features: [timers, immediate, next-tick, promises, clock, fs]
expect: [writeFile tick job immediate timer, appendFile tick job immediate timer, rename tick job immediate timer, unlink tick job immediate timer, rmdir tick job immediate timer]
forbid: [writeFile job tick immediate timer, appendFile tick job immediate timer, rename tick job immediate timer, unlink tick job immediate timer, rmdir tick job immediate timer]
---*/
const fs = require('fs');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

const folder = fs.mkdtempSync('/tmp/loop-case-');
const path = `${folder}/note`;
const calls = {
  writeFile: (done) => fs.writeFile(path, 'a', done),
  appendFile: (done) => fs.appendFile(path, 'b', done),
  rename: (done) => fs.rename(path, `${path}.moved`, done),
  unlink: (done) => fs.unlink(`${path}.moved`, done),
  rmdir: (done) => fs.rmdir(folder, done),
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
