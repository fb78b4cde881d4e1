module.exports = load('loop/timers').binding;
