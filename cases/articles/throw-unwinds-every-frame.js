/*---
claim: A throw three calls deep skips the rest of every frame up to the catch.
rule: script-runs-to-completion
source: Article "JavaScript - Event Loop"
level: spec
link: https://tc39.es/ecma262/#sec-try-statement-runtime-semantics-evaluation
features: []
expect: [caught deep]
forbid: [rest of middle, rest of outer, caught deep]
---*/
function inner() {
  throw new Error('deep');
}
function middle() {
  inner();
  console.log('rest of middle');
}
function outer() {
  middle();
  console.log('rest of outer');
}
try {
  outer();
} catch (error) {
  console.log('caught', error.message);
}
