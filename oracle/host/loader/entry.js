// Hands the program to Node's own loader.
const core = load('loop/core');
const library = load('library/modules');

const { Module } = library.require('internal/modules/cjs/loader');
const PLAIN_PATH = /^[\w/.-]*$/;

module.exports = () => {
  const { file } = core.settings;
  if (/\.[cm]?ts$/.test(file)) core.undecided('TypeScript');
  const url = PLAIN_PATH.test(file) ? `file://${file}` : library.require('url').pathToFileURL(file).href;
  native.nameEntry(file, url);
  core.settings.url = url;
  Module.runMain(file);
};
