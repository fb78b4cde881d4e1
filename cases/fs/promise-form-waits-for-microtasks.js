/*---
claim: A long chain of microtasks ends before a file promise settles.
rule: microtasks-run-until-empty
source: Node docs, File system
level: observed
features: [promises, clock, fs, fs-promises]
expect: [chain, access]
forbid: [access, chain]
---*/
const fs = require('fs');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

fs.promises.access(__filename).then(() => console.log('access'));
let chain = Promise.resolve();
for (let i = 0; i < 30; i++) chain = chain.then(() => {});
chain.then(() => console.log('chain'));
block(15);
