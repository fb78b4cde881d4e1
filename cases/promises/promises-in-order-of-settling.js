/*---
claim: Handlers of different promises run in the order the promises settled.
rule: microtasks-in-order
source: ECMAScript, Promise Objects
level: spec
link: https://tc39.es/ecma262/#sec-triggerpromisereactions
features: [promises]
expect: [second, first]
forbid: [first, second]
---*/
const resolvers = [];
const pending = () => new Promise((resolve) => resolvers.push(resolve));
pending().then(() => console.log('first'));
pending().then(() => console.log('second'));
resolvers[1]();
resolvers[0]();
