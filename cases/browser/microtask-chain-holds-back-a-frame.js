/*---
claim: Awaiting between pieces of long work does not let a frame in.
rule: microtasks-run-until-empty
source: HTML, perform a microtask checkpoint
level: spec
link:
  - https://html.spec.whatwg.org/multipage/webappapis.html#perform-a-microtask-checkpoint
  - https://html.spec.whatwg.org/multipage/imagebitmap-and-animations.html#animation-frames
profile: browser
features: [async-await, clock, animation-frame]
expect: [work done, frame]
forbid: [frame, work done]
---*/
requestAnimationFrame(() => console.log('frame'));
(async () => {
  for (let piece = 0; piece < 2; piece++) {
    const until = Date.now() + 20;
    while (Date.now() < until);
    await null;
  }
  console.log('work done');
})();
