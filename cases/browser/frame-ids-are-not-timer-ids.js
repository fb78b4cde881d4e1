/*---
claim: clearTimeout does not cancel a frame callback.
rule: clear-cancels
source: HTML, cancelAnimationFrame
level: spec
link:
  - https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#timer-initialisation-steps
  - https://html.spec.whatwg.org/multipage/imagebitmap-and-animations.html#animation-frames
profile: browser
features: [timers, animation-frame]
expect: [cleared, frame]
forbid: [cleared]
---*/
clearTimeout(requestAnimationFrame(() => console.log('frame')));
console.log('cleared');
