// Older Nodes read ES modules on the pool, many at a time. Until the entry module runs, nothing can
// tell in which order those reads end. So only the entry's own is left to the pool, and stands for
// them all.
const core = load('loop/core');
const library = load('library/modules');

const reads = { forEntry: false };

const shortened = (readFile) => (url) => {
  if (!reads.forEntry) {
    reads.forEntry = `${url}` === core.settings.url;
    return readFile(url);
  }
  return new Promise((resolve) => resolve(library.require('fs').readFileSync(url)));
};

library.adapt('internal/modules/esm/load', {
  requires: {
    get 'internal/fs/promises'() {
      const { readFile } = library.require('internal/fs/promises').exports;
      return { exports: { readFile: shortened(readFile) } };
    },
  },
});

library.adapt('internal/modules/esm/get_source', {
  requires: {
    'internal/util': { promisify: (read) => shortened(library.require('util').promisify(read)) },
  },
});

module.exports = reads;
