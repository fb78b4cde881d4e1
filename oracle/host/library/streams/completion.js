// Waiting for streams to be done: finished and pipeline.
const core = load('loop/core');
const facts = load('library/streams/facts');
const { lifecycleOf, streamError } = load('library/streams/lifecycle');

const PREMATURE = 'ERR_STREAM_PREMATURE_CLOSE';
const premature = () => streamError('PREMATURE_CLOSE', 'Premature close');

// Calls back once, when the chosen sides are done or the stream fails. Returns its own undoing.
function watch(stream, sides, callback) {
  facts.requireModern('waiting for a stream to finish');
  const life = lifecycleOf(stream);
  const { reader, writer } = life;
  const { readable = Boolean(reader), writable = Boolean(writer) } = sides;
  const exhausted = () => reader?.ended && reader.queue.length === 0 && !life.error;
  const written = () => writer?.finished || (writer?.ended && writer.length === 0 && !life.error);
  let readDone = !readable || exhausted();
  let writeDone = !writable || written();
  let closeFollows = life.autoDestroy && life.emitClose && !life.closed &&
    readable === Boolean(reader) && writable === Boolean(writer);
  let answered = false;
  const answer = (...error) => {
    if (answered) return;
    answered = true;
    callback.apply(stream, error);
  };
  const afterSide = () => {
    if (life.destroyed) closeFollows = false;
    if (!closeFollows && readDone && writeDone) answer();
  };
  const verdict = () => {
    if (life.error) return [life.error];
    return (readDone || exhausted()) && (writeDone || written()) ? [] : [premature()];
  };
  let listeners = Object.entries({
    end: () => afterSide((readDone = true)),
    finish: () => afterSide((writeDone = true)),
    error: answer,
    close: () => answer(...verdict()),
  });
  const oneSideIsOver = (!readable && (writeDone || !stream.writable) && !writer?.unanswered) ||
    (!writable && (readDone || !stream.readable));
  const over = life.closed || (!closeFollows && (life.errorEmitted || oneSideIsOver));
  const outcome = life.closed ? verdict : () => (life.error ? [life.error] : []);
  if (over && facts.finishedTrustsState) {
    listeners = [['error', () => {}]];
    core.nextTick(answer, ...outcome());
  } else if (over) {
    core.nextTick(() => answer(...outcome()));
  }
  for (const [event, listener] of listeners) stream.on(event, listener);
  return () => {
    answered = true;
    for (const [event, listener] of listeners) stream.removeListener(event, listener);
  };
}

function finished(stream, callback, ...rest) {
  if (typeof callback !== 'function' || rest.length > 0) core.undecided('this form of finished');
  return watch(stream, {}, callback);
}

// Pipes each stream into the next. One failure destroys those that are not done.
class Pipeline {
  #error = undefined;
  #endsLeft = 0;
  #destroyers = [];
  #tidying = [];

  constructor(streams, callback) {
    this.callback = callback;
    streams.forEach((stream, i) => {
      const last = i === streams.length - 1;
      if (lifecycleOf(stream).destroyed) core.undecided('a destroyed stream in a pipeline');
      const undo = this.#enrol(stream, { readable: !last, writable: i > 0 });
      if (i > 0) undo.push(this.#link(streams[i - 1], stream));
      if (last && lifecycleOf(stream).reader) this.#tidying = undo;
    });
  }

  #enrol(stream, sides) {
    let done = false;
    stream.on('close', () => (done = true));
    const unwatch = watch(stream, sides, (error) => (done = !error));
    this.#destroyers.push((error) => {
      if (done || stream.destroyed) return;
      stream.destroy(error ?? load('library/streams/writer').destroyedError('pipe'));
    });
    const onError = (error) => {
      if (error && error.name !== 'AbortError' && error.code !== PREMATURE) this.#onFailure(error);
    };
    stream.on('error', onError);
    return [unwatch, () => stream.removeListener('error', onError)];
  }

  #link(source, target) {
    const { reader } = lifecycleOf(source);
    if (reader.endEmitted) core.undecided('an ended stream in a pipeline');
    const onEnd = (error) => this.#settle(error, --this.#endsLeft === 0);
    let ended = false;
    this.#endsLeft += 2;
    target.on('close', () => ended || this.#onFailure(premature()));
    source.pipe(target, { end: false });
    source.once('end', () => {
      ended = true;
      target.end();
    });
    watch(source, { writable: false }, (error) => {
      if (error?.code === PREMATURE && reader.ended && !lifecycleOf(source).error) {
        source.once('end', onEnd).once('error', onEnd);
      } else {
        onEnd(error);
      }
    });
    return watch(target, { readable: false }, onEnd);
  }

  #onFailure(error) {
    this.#settle(error, !facts.pipelineAwaitsBothEnds && --this.#endsLeft === 0);
  }

  #settle(error, last) {
    if (error?.name === 'AbortError') core.undecided('an aborted stream in a pipeline');
    if (error && (!this.#error || this.#error.code === PREMATURE)) this.#error = error;
    if (!this.#error && !last) return;
    while (this.#destroyers.length > 0) this.#destroyers.shift()(this.#error);
    if (!last) return;
    if (!this.#error) this.#tidying.forEach((undo) => undo());
    core.nextTick(this.callback, this.#error, undefined);
  }
}

function pipeline(...args) {
  const callback = args.pop();
  const streams = args.flat();
  if (typeof callback !== 'function' || streams.length < 2) core.undecided('this form of pipeline');
  new Pipeline(streams, callback);
  return streams.at(-1);
}

module.exports = { finished, pipeline, watch };
