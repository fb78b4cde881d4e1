/*---
claim: All of 2500 immediates run in order in one check phase.
rule: immediates-in-order
source: Node docs, setImmediate
level: observed
features: [timers, immediate, clock]
expect: [timer after 2500]
forbid: [timer after 1000]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

let inOrder = 0;
setImmediate(() => {
  setTimeout(() => console.log('timer after', inOrder), 1);
  block(3);
});
for (let i = 0; i < 2500; i++)
  setImmediate(() => {
    if (i === inOrder) inOrder++;
  });
