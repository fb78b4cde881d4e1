const environment = load('library/process');

module.exports = {
  safeGetenv: environment.read,
  getTempDir: () => environment.read('TMPDIR') ?? environment.read('TMP') ?? environment.read('TEMP'),
};
