if (!load('loop/core').atLeast(15, 0)) load('loop/core').undecided('dns/promises before Node 15');
module.exports = load('node/dns').promises;
