/*---
claim: A frame callback can cancel a later callback of the same frame.
rule: clear-cancels
source: HTML, run the animation frame callbacks
level: spec
link:
  - https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#timer-initialisation-steps
  - https://html.spec.whatwg.org/multipage/imagebitmap-and-animations.html#animation-frames
profile: browser
features: [animation-frame]
expect: [first, third]
forbid: [first, second, third]
---*/
requestAnimationFrame(() => {
  console.log('first');
  cancelAnimationFrame(second);
});
const second = requestAnimationFrame(() => console.log('second'));
requestAnimationFrame(() => console.log('third'));
