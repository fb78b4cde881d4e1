/*---
claim: Every request still queued when an async generator ends gets its answer.
rule: promise-turns
source: ECMAScript, AsyncGeneratorDrainQueue
level: spec
link: https://tc39.es/ecma262/#sec-asyncgenerator-abstract-operations
features: [promises, async-await]
expect: [a false, b true, c true, d true]
forbid: [a false, b true, c true]
---*/
const generator = (async function* () {
  yield 1;
})();
for (const name of ['a', 'b', 'c', 'd']) {
  generator.next().then(({ done }) => console.log(name, done));
}
