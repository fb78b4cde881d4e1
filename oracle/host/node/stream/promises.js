// The promise forms of finished and pipeline.
const core = load('loop/core');
const { finished, pipeline } = load('library/streams/completion');

load('library/streams/facts').requireModern('stream/promises');

const promised = (call) => (...args) => new Promise((resolve, reject) => {
  call(...args, (error) => (error ? reject(error) : resolve()));
});

module.exports = core.guard(
  { finished: promised(finished), pipeline: promised(pipeline) },
  'stream/promises',
);
