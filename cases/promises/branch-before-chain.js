/*---
claim: A second handler of a promise runs before the link chained to its first handler.
rule: microtasks-in-order
source: ECMAScript, Promise Objects
level: spec
link: https://tc39.es/ecma262/#sec-hostenqueuepromisejob
features: [promises]
expect: [first, second, chained]
forbid: [first, chained, second]
---*/
const root = Promise.resolve();
root.then(() => console.log('first')).then(() => console.log('chained'));
root.then(() => console.log('second'));
