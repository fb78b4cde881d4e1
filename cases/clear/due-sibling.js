/*---
claim: Whichever of two due timers runs first can clear the other.
rule: clear-cancels
source: Node docs, Cancelling timers
level: documented
link: https://nodejs.org/api/timers.html#cleartimeouttimeout
features: [timers, clock]
expect: [timer]
forbid: [timer, timer]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

function clearBoth() {
  console.log('timer');
  timers.forEach((timer) => clearTimeout(timer));
}
const timers = [setTimeout(clearBoth, 1), setTimeout(clearBoth, 1)];
block(4);
