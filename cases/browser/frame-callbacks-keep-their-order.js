/*---
claim: Frame callbacks run after the script, in the order requested.
rule: frame-runs-a-snapshot
source: HTML, run the animation frame callbacks
level: spec
link: https://html.spec.whatwg.org/multipage/imagebitmap-and-animations.html#animation-frames
profile: browser
features: [animation-frame]
expect: [script, a, b, c]
forbid: [script, c, b, a]
---*/
for (const name of ['a', 'b', 'c']) requestAnimationFrame(() => console.log(name));
console.log('script');
