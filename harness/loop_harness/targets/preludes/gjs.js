const { GLib } = imports.gi;

// The console is frozen and writes to GLib's log, so send its messages on to stdout.
GLib.log_set_writer_func((level, fields) => {
  const write = level === GLib.LogLevelFlags.LEVEL_MESSAGE ? print : printerr;
  write(new TextDecoder().decode(fields.MESSAGE));
  return GLib.LogWriterOutput.HANDLED;
});

// gjs exits when the script ends, so turn its main loop for as long as a timer is pending.
const timers = [];
for (const name of ['setTimeout', 'setInterval']) {
  const start = globalThis[name];
  globalThis[name] = (...args) => timers[timers.push(start(...args)) - 1];
}
const PRIORITY_OF_JOBS = -1000; // gjs makes one last turn, and a turn serves only one priority.
GLib.idle_add(PRIORITY_OF_JOBS, () => {
  const loop = GLib.MainContext.default();
  while (loop.pending() || timers.some((timer) => !timer.is_destroyed())) loop.iteration(true);
  return GLib.SOURCE_REMOVE;
});
