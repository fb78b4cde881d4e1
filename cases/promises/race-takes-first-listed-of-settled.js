/*---
claim: Among promises that have already settled, Promise.race takes the first one listed.
rule: microtasks-in-order
source: ECMAScript, Promise Objects
level: spec
link: https://tc39.es/ecma262/#sec-performpromiserace
features: [promises]
expect: [listed first]
forbid: [settled first]
---*/
const early = Promise.resolve('settled first');
Promise.race([Promise.resolve('listed first'), early]).then((value) => console.log(value));
