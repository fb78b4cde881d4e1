/*---
claim: Cancelling the web form of a Node stream destroys that stream before the next immediate.
rule: web-streams-take-microtasks
source: Node, lib/internal/webstreams/adapters.js
level: observed
features: [immediate, streams, stream-adapters]
expect: [close, immediate]
forbid: [immediate]
---*/
const { Readable } = require('stream');

const source = new Readable({ read() {} }).on('close', () => console.log('close'));
setImmediate(() => console.log('immediate'));
Readable.toWeb(source).cancel();
