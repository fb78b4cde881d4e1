/*---
claim: A promise that is born rejected and awaited straight away is not reported.
rule: rejection-is-reported-once
source: https://github.com/saghul/txiki.js/issues/310
level: documented
link: https://nodejs.org/api/process.html#event-unhandledrejection
features: [immediate, async-await, process-events]
expect: [caught a, end]
forbid: [unhandled a, caught a, end]
---*/
process.on('unhandledRejection', (reason) => console.log('unhandled', reason));
const fail = async () => {
  throw 'a';
};
(async () => {
  try {
    await fail();
  } catch (reason) {
    console.log('caught', reason);
  }
  setImmediate(() => console.log('end'));
})();
