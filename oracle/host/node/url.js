// Of the module `url`, only what turns import.meta.url into a path.
const core = load('loop/core');

function fileURLToPath(url) {
  const plain = typeof url === 'string' && !/%2f|\/\.\.?(\/|$)/i.test(url);
  const path = plain && /^file:\/\/(\/[^?#\\]*)$/.exec(url)?.[1];
  return path ? decodeURIComponent(path) : core.undecided('this argument of url.fileURLToPath');
}

module.exports = core.guard({ fileURLToPath }, 'url');
