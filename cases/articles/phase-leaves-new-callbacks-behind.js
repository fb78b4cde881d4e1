/*---
claim: 'A phase does not run every callback that is ready: one added during it waits for the later
  phases.'
rule: immediate-waits-for-next-check
source: Article "¿Cómo funciona Node.js detrás de escena?"
level: observed
features: [timers, immediate, clock]
expect: [immediate 1, immediate 2, timer, immediate 3]
forbid: [immediate 1, immediate 2, immediate 3, timer]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setImmediate(() => {
  console.log('immediate 1');
  setTimeout(() => console.log('timer'), 1);
  block(4);
});
setImmediate(() => {
  console.log('immediate 2');
  setImmediate(() => console.log('immediate 3'));
});
