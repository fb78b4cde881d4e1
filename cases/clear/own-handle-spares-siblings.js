/*---
claim: A timeout that clears its own handle leaves the others of its delay alone.
rule: clear-cancels
source: https://github.com/nodejs/node/pull/51673
level: documented
link: https://nodejs.org/api/timers.html#cleartimeouttimeout
features: [timers]
expect: [timer, timer, timer]
forbid: [timer, timer]
---*/
for (let i = 0; i < 3; i++) {
  const timer = setTimeout(() => {
    clearTimeout(timer);
    console.log('timer');
  }, 3);
}
