/*---
claim: A port that keeps feeding itself does not starve a due timer.
rule: port-empties-its-queue
source: https://github.com/nodejs/node/pull/29315
level: observed
features: [timers, clock, message-channel]
expect: [timer got in]
forbid: [timer starved]
---*/
const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
let timerRan = false;
port2.on('message', (n) => {
  if (n === 0) {
    setTimeout(() => (timerRan = true), 1);
    for (const end = Date.now() + 5; Date.now() <= end; );
  }
  if (!timerRan && n < 3000) return port1.postMessage(n + 1);
  console.log(timerRan ? 'timer got in' : 'timer starved');
  port1.close();
});
port1.postMessage(0);
