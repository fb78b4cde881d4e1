const { read } = load('library/process');

const getTempDir = () => read('TMPDIR') ?? read('TMP') ?? read('TEMP');

module.exports = { safeGetenv: read, getTempDir };
