/*---
claim: Going past an emitter's limit of listeners gives one warning, after the script.
rule: warning-is-a-tick
source: Node, lib/events.js
level: observed
features: [process-events, events, warnings]
expect: [added, MaxListenersExceededWarning]
forbid: [added, MaxListenersExceededWarning, MaxListenersExceededWarning]
---*/
const EventEmitter = require('events');

process.on('warning', (warning) => console.log(warning.name));
const emitter = new EventEmitter().setMaxListeners(1);
for (let count = 0; count < 3; count++) emitter.on('event', () => {});
console.log('added');
