/*---
claim: A promise job queued by a frame callback runs before the next callback of that frame.
rule: checkpoint-after-each-callback
source: HTML, run the animation frame callbacks
level: spec
link:
  - https://html.spec.whatwg.org/multipage/webappapis.html#clean-up-after-running-script
  - https://html.spec.whatwg.org/multipage/imagebitmap-and-animations.html#animation-frames
profile: browser
features: [promises, animation-frame]
expect: [first, promise, second]
forbid: [first, second, promise]
---*/
requestAnimationFrame(() => {
  console.log('first');
  Promise.resolve().then(() => console.log('promise'));
});
requestAnimationFrame(() => console.log('second'));
