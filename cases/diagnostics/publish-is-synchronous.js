/*---
claim: A subscriber runs before publish returns.
rule: publish-is-synchronous
source: Node docs, Diagnostics Channel
level: documented
link: https://nodejs.org/api/diagnostics_channel.html#channelpublishmessage
features: [diagnostics-channel]
expect: [heard, returned]
forbid: [returned, heard]
---*/
const diagnostics = require('diagnostics_channel');

const channel = diagnostics.channel('case');
diagnostics.subscribe('case', () => console.log('heard'));
channel.publish({});
console.log('returned');
