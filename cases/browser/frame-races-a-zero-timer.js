/*---
claim: A frame and a zero timer come in either order, both after the promise jobs.
rule: task-sources-are-free
source: HTML, event loop processing model
level: spec
link:
  - https://html.spec.whatwg.org/multipage/webappapis.html#event-loop-processing-model
  - https://html.spec.whatwg.org/multipage/imagebitmap-and-animations.html#animation-frames
profile: browser
features: [timers, promises, animation-frame]
expect:
  - [promise, timer, frame]
  - [promise, frame, timer]
forbid: [frame, promise, timer]
---*/
requestAnimationFrame(() => console.log('frame'));
setTimeout(() => console.log('timer'), 0);
Promise.resolve().then(() => console.log('promise'));
