const { setPromiseRejectCallback } = load('loop/lifetime');

module.exports = { ...load('loop/ticks').binding, setPromiseRejectCallback };
