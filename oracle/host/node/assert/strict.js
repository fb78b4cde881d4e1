const core = load('loop/core');

if (!core.atLeast(15, 0)) throw core.error(Error, 'MODULE_NOT_FOUND');

module.exports = load('node/assert').strict;
