/*---
claim: A sync iterator is closed when a promise that it yields rejects.
rule: for-await-awaits-return
source: ECMAScript, Async-from-Sync Iterator Objects
level: spec
link: https://tc39.es/ecma262/#sec-async-from-sync-iterator-objects
features: [promises, async-await, for-await]
expect: [finally, caught]
forbid: [caught]
---*/
function* promises() {
  try {
    yield Promise.reject(new Error('value'));
  } finally {
    console.log('finally');
  }
}
(async () => {
  for await (const value of promises()) console.log(value);
})().catch(() => console.log('caught'));
