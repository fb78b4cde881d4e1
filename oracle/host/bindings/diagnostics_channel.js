// Some releases count subscribers for channels that C++ publishes on. We publish on none.
module.exports = (binding) =>
  load('library/modules').thoseOf(binding, { getOrCreateChannelIndex: () => undefined });
