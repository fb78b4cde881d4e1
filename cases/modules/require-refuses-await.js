/*---
claim: require() throws, rather than waits, for a module with top-level await.
rule: top-level-await
source: Node docs, Loading ECMAScript modules using require()
level: documented
link: https://nodejs.org/api/modules.html#loading-ecmascript-modules-using-require
features: [async-await, require]
expect: [ERR_REQUIRE_ASYNC_MODULE]
forbid: [awaiting, awaited]
---*/
try {
  require('./_awaits.mjs');
} catch (error) {
  console.log(error.code);
}
