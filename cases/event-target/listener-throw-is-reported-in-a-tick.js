/*---
claim: A listener's throw does not stop the dispatch, and is an uncaught exception in a tick.
rule: listeners-run-synchronously
source: Node docs, EventTarget error handling
level: documented
link: https://nodejs.org/api/events.html#eventtarget-error-handling
features: [process-events, event-target]
expect: [b, after dispatch, caught]
forbid: [caught, b, after dispatch]
---*/
process.on('uncaughtException', () => console.log('caught'));
const target = new EventTarget();
target.addEventListener('x', () => {
  throw new Error('boom');
});
target.addEventListener('x', () => console.log('b'));
target.dispatchEvent(new Event('x'));
console.log('after dispatch');
