const machine = (what) => native.opaque(`the machine's ${what}`);

module.exports = {
  getOSInformation: () => ['Linux', machine('version'), machine('release'), 'x86_64'],
};
