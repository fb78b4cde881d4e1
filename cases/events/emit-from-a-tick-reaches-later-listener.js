/*---
claim: An event that a constructor emits from a tick reaches a listener added after construction.
rule: listeners-run-synchronously
source: Node docs, Events
level: documented
link:
  - https://nodejs.org/api/events.html#emitteremiteventname-args
  - https://nodejs.org/api/process.html#processnexttickcallback-args
features: [next-tick, events]
expect: [constructed, ready]
forbid: [constructed]
---*/
const EventEmitter = require('events');

class Service extends EventEmitter {
  constructor() {
    super();
    process.nextTick(() => this.emit('ready'));
  }
}
new Service().on('ready', () => console.log('ready'));
console.log('constructed');
