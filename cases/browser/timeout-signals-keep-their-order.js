/*---
claim: Two timeout signals with one delay abort in order, each in a task of its own.
rule: earlier-shorter-timer-first
source: HTML, run steps after a timeout
level: spec
link:
  - https://dom.spec.whatwg.org/#interface-AbortSignal
  - https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#run-steps-after-a-timeout
profile: browser
features: [timers, queue-microtask, abort]
expect: [first TimeoutError, microtask, second]
forbid: [second, first TimeoutError, microtask]
---*/
const [first, second] = [AbortSignal.timeout(5), AbortSignal.timeout(5)];
second.onabort = () => console.log('second');
first.onabort = () => {
  console.log('first', first.reason.name);
  queueMicrotask(() => console.log('microtask'));
};
