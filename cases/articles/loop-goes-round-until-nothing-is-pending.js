/*---
claim: The loop goes round again for each piece of pending work, and then exits.
rule: loop-ends-when-idle
source: Article "¿Cómo funciona Node.js detrás de escena?"
level: documented
link: https://nodejs.org/api/process.html#event-exit
features: [timers, immediate, process-events, fs]
expect: [timer, stat, immediate, exit]
forbid: [timer, exit]
---*/
const fs = require('fs');

process.on('exit', () => console.log('exit'));
setTimeout(() => {
  console.log('timer');
  fs.stat(__filename, () => {
    console.log('stat');
    setImmediate(() => console.log('immediate'));
  });
}, 1);
