/*---
claim: After process.exit the text of a write has been printed, and its callback never runs.
rule: stdout-calls-back-in-a-tick
source: Node, lib/internal/fs/sync_write_stream.js
level: observed
features: [process-exit, stdout]
expect: [text]
forbid: []
---*/
process.stdout.write('text\n', () => console.log('written'));
process.exit(0);
