/*---
claim: From an I/O callback the loop visits check, close and timers, and then polls again.
rule: close-after-check
source: Article "¿Cómo funciona Node.js detrás de escena?"
level: observed
features: [timers, immediate, clock, fs, message-channel]
expect: [poll, check, close, timers, next poll]
forbid: [poll, check, timers, close, next poll]
---*/
const fs = require('fs');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

const { MessageChannel } = require('worker_threads');
fs.stat(__filename, () => {
  console.log('poll');
  const { port1 } = new MessageChannel();
  port1.on('close', () => console.log('close'));
  fs.stat(__filename, () => console.log('next poll'));
  setTimeout(() => console.log('timers'), 1);
  port1.close();
  setImmediate(() => console.log('check'));
  block(5);
});
