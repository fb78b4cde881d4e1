// worker_threads, as the main thread sees it when it starts no worker.
const core = load('loop/core');

if (!core.atLeast(11, 7)) throw core.error(Error, 'MODULE_NOT_FOUND');

const main = { isMainThread: true, parentPort: null, workerData: null, threadId: 0 };

module.exports = core.guard({ ...main, ...load('loop/ports') }, 'worker_threads');
