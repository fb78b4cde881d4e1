/*---
claim: A timer that is set and falls due in the script's drain runs before the script's immediate.
rule: drain-after-script
source: Node, src/api/callback.cc
level: observed
features: [timers, immediate, promises, clock]
expect: [timer, immediate]
forbid: [immediate, timer]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setImmediate(() => console.log('immediate'));
Promise.resolve().then(() => {
  setTimeout(() => console.log('timer'), 1);
  block(5);
});
