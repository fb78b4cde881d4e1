/*---
claim: A callback requested during a frame runs in a later one, so a timer may come between.
rule: frame-runs-a-snapshot
source: HTML, run the animation frame callbacks
level: spec
link: https://html.spec.whatwg.org/multipage/imagebitmap-and-animations.html#animation-frames
profile: browser
features: [timers, animation-frame]
expect:
  - [first, second, timer, next]
  - [first, second, next, timer]
forbid: [first, next, second, timer]
---*/
requestAnimationFrame(() => {
  console.log('first');
  requestAnimationFrame(() => console.log('next'));
  setTimeout(() => console.log('timer'), 0);
});
requestAnimationFrame(() => console.log('second'));
