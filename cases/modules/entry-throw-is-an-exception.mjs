/*---
claim: An error of the entry module goes to uncaughtException, not to unhandledRejection.
rule: uncaught-exception-exits
source: Node docs, Event uncaughtException
level: observed
features: [process-events, esm]
expect: [exception]
forbid: [rejection]
---*/
process.on('unhandledRejection', () => console.log('rejection'));
process.on('uncaughtException', () => console.log('exception'));
throw new Error('entry');
