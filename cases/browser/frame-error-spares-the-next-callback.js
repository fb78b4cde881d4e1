/*---
claim: A frame callback that throws does not stop the rest of its frame.
rule: error-does-not-end-the-page
source: HTML, run the animation frame callbacks
level: spec
link:
  - https://html.spec.whatwg.org/multipage/webappapis.html#runtime-script-errors
  - https://html.spec.whatwg.org/multipage/imagebitmap-and-animations.html#animation-frames
profile: browser
features: [animation-frame]
expect: [first, second]
forbid: [first]
---*/
requestAnimationFrame(() => {
  console.log('first');
  throw new Error('boom');
});
requestAnimationFrame(() => console.log('second'));
