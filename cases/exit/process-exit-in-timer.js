/*---
claim: process.exit() in a timer stops its due sibling.
rule: process-exit-stops-everything
source: Node docs, process.exit
level: documented
link: https://nodejs.org/api/process.html#processexitcode
features: [timers, clock, process-exit]
expect: [timer]
forbid: [timer, timer]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

function leave() {
  console.log('timer');
  process.exit();
}
setTimeout(leave, 1);
setTimeout(leave, 1);
block(4);
