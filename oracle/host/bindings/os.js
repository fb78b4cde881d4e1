// What os tells of the machine. Source: src/node_os.cc.
const machine = (what) => native.opaque(`the machine's ${what}`);
const amount = (what, least) => () => native.unknowable(`the machine's ${what}`, least, 2 ** 53);

module.exports = (binding) => load('library/modules').thoseOf(binding, {
  getOSInformation: () => ['Linux', machine('version'), machine('release'), 'x86_64'],
  getOSType: () => 'Linux',
  getHostname: () => machine('name'),
  getHomeDirectory: () => load('library/process').variables.HOME ?? machine('HOME'),
  getAvailableParallelism: amount('number of processors', 1),
  getTotalMem: amount('memory', 1),
  getFreeMem: amount('free memory', 0),
  getUptime: amount('uptime', 0),
});
