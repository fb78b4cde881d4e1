/*---
claim: A timer that falls due during a frame waits for all of that frame's callbacks.
rule: frame-runs-a-snapshot
source: HTML, run the animation frame callbacks
level: spec
link: https://html.spec.whatwg.org/multipage/imagebitmap-and-animations.html#animation-frames
profile: browser
features: [timers, clock, animation-frame]
expect: [first, second, timer]
forbid: [first, timer, second]
---*/
requestAnimationFrame(() => {
  console.log('first');
  setTimeout(() => console.log('timer'), 0);
  const until = Date.now() + 10;
  while (Date.now() < until);
});
requestAnimationFrame(() => console.log('second'));
