// A module script as the page's entry. Source: HTML, "run a module script".
const core = load('loop/core');
const esm = load('loader/esm');
const { whenSettled } = load('loader/esm-turns');

function run(path, source) {
  native.markModule();
  const root = esm.entryRecord(path, source);
  const graph = load('loader/loader').checkingEntry(() => esm.explore(root));
  if (graph.some((record) => record.path === undefined || record.kind !== root.kind)) {
    core.undecided('importing anything but a module file in a browser');
  }
  for (const record of graph) load('web/browser').refuseWebNames(record.source);
  const report = (error) => load('web/events').reportError(error);
  whenSettled(esm.evaluate(root).promise, () => {}, report);
}

module.exports = { run };
