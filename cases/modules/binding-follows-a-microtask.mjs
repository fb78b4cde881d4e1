/*---
claim: An imported binding shows what a microtask of its module has assigned.
rule: microtasks-in-order
source: ECMAScript, Cyclic Module Records
level: spec
link: https://tc39.es/ecma262/#sec-createimportbinding
features: [promises, esm]
expect: ["0", "1"]
forbid: ["0", "0"]
---*/
import { count } from './_counter.mjs';

console.log(count);
Promise.resolve().then(() => console.log(count));
