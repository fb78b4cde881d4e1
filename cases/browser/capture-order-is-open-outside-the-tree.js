/*---
claim: On a target that is no node, a capturing listener runs first, or (in Chromium) in its turn.
rule: events-capture-then-bubble
source: DOM, dispatching events
level: spec
link: https://dom.spec.whatwg.org/#dispatching-events
profile: browser
features: [event-target]
expect:
  - [first, capture, bubble]
  - [first, bubble, capture]
forbid: [capture, first, bubble]
---*/
const target = new EventTarget();
target.addEventListener('ping', () => console.log('first'), true);
target.addEventListener('ping', () => console.log('bubble'));
target.addEventListener('ping', () => console.log('capture'), true);
target.dispatchEvent(new Event('ping'));
