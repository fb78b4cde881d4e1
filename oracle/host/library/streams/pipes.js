// The destinations of a readable stream, and the back-pressure from them.
const core = load('loop/core');
const facts = load('library/streams/facts');
const { lifecycleOf } = load('library/streams/lifecycle');

class Pipes {
  #targets = new Set();
  #awaitingDrain = new Set();

  constructor(reader) {
    this.reader = reader;
    this.source = reader.stream;
  }

  forgetDrains() {
    this.#awaitingDrain.clear();
  }

  // Standard output takes each chunk at once and is never ended.
  addStandardOutput(output) {
    const { source } = this;
    source.on('data', (chunk) => {
      if (chunk.length >= 16384) core.undecided('piping a large chunk to standard output');
      output.write(chunk);
    });
    source.once('end', () => source.pause());
    if (!this.reader.flowing) source.resume();
  }

  add(target, endsTarget) {
    const { source, reader } = this;
    const { writer } = lifecycleOf(target);
    if (!writer || this.#targets.has(target)) core.undecided('this destination of pipe');
    if (this.#targets.size > 0) facts.requireModern('piping to two streams');
    const removals = [];
    const listen = (emitter, method, event, listener) => {
      emitter[method](event, listener);
      removals.push(() => emitter.removeListener(event, listener));
    };
    const unpipe = () => source.unpipe(target);
    const onEnd = endsTarget ? () => target.end() : unpipe;
    const onDrain = () => this.#onDrain(target);
    let watchesDrain = false;
    const watchDrain = () => {
      if (!watchesDrain) listen(target, 'on', 'drain', onDrain);
      watchesDrain = true;
    };
    const holdBack = () => {
      if (this.#targets.has(target)) {
        this.#awaitingDrain.add(target);
        source.pause();
      }
      watchDrain();
    };
    const write = (chunk) => {
      try {
        if (target.write(chunk) === false) holdBack();
      } catch (error) {
        if (!facts.pipeCatchesThrows) throw error;
        target.destroy(error);
      }
    };
    this.#targets.add(target);
    listen(target, 'on', 'unpipe', (from) => {
      if (from !== source) return;
      removals.forEach((remove) => remove());
      if (watchesDrain && this.#targets.size > 0) core.undecided('this use of unpipe');
      if (!watchesDrain || this.#awaitingDrain.size === 0) return;
      if (writer.needsDrain || facts.unpipeAlwaysResumes) onDrain();
    });

    if (reader.endEmitted) core.nextTick(onEnd);
    else listen(source, 'once', 'end', onEnd);
    if (facts.node10) watchDrain();
    listen(source, 'on', 'data', write);
    listen(target, 'prependListener', 'error', (error) => {
      facts.requireModern('an error in the destination of a pipe');
      unpipe();
      if (target.listenerCount('error') === 0) target.emit('error', error);
    });
    listen(target, 'once', 'close', unpipe);
    listen(target, 'once', 'finish', unpipe);
    target.emit('pipe', source);
    if (!facts.legacy && target.writableNeedDrain) holdBack();
    else if (!reader.flowing) source.resume();
  }

  #onDrain(target) {
    this.#awaitingDrain.delete(target);
    if (this.#awaitingDrain.size > 0 || this.source.listenerCount('data') === 0) return;
    if (facts.legacy) {
      this.reader.flowing = true;
      this.reader.flow();
    } else {
      this.source.resume();
    }
  }

  // Removes one destination, or all.
  remove(target) {
    const chosen = [...this.#targets].filter((each) => !target || each === target);
    if (chosen.length === 0) return;
    for (const each of chosen) this.#targets.delete(each);
    if (facts.legacy) this.reader.flowing = false;
    else if (this.#targets.size === 0) this.source.pause();
    for (const each of chosen) each.emit('unpipe', this.source, { hasUnpiped: true });
  }
}

module.exports = { Pipes };
