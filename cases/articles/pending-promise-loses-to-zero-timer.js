/*---
claim: A promise that is still pending gives its handler no priority over a zero-delay timer.
rule: same-delay-in-order
source: Article "Колбеки и event loop"
level: observed
features: [timers, promises]
expect: [timer, promise]
forbid: [promise, timer]
---*/
setTimeout(() => console.log('timer'), 0);
new Promise((resolve) => setTimeout(resolve, 0)).then(() => console.log('promise'));
