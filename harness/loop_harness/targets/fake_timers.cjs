// node fake_timers.cjs FILE: runs FILE on the clock of @sinonjs/fake-timers, as a test would:
// install with the defaults, load the file, then runAllAsync(). With no FILE, prints the version.
'use strict';
const path = require('path');

const globalPackages = path.join(process.execPath, '../../lib');
const manifest = require.resolve('@sinonjs/fake-timers/package.json', {
  paths: [process.cwd(), globalPackages],
});
const realNextTick = process.nextTick;

async function runTimers(clock) {
  for (;;) {
    try {
      return await clock.runAllAsync();
    } catch (error) {
      // The clock catches what a callback throws; the program expects an uncaught exception.
      realNextTick(() => {
        throw error;
      });
      if (/^Aborting after running/.test(error?.message)) return;
    }
  }
}

function runWhatListenersLeft(clock) {
  clock.runMicrotasks();
  if (clock.countTimers()) runTimers(clock);
}

const file = process.argv[2];
if (file) {
  const clock = require(path.dirname(manifest)).install({ loopLimit: 100000 });
  process.argv.splice(1, 1);
  process.on('beforeExit', async () => {
    await null; // A tick queued from a microtask follows the listeners' whole drain.
    realNextTick(runWhatListenersLeft, clock);
  });
  try {
    if (file.endsWith('.mjs')) import(require('url').pathToFileURL(file));
    else require(file);
  } finally {
    runTimers(clock);
  }
} else {
  console.log(require(manifest).version);
}
