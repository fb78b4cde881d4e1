/*---
claim: 'The call stack is last in, first out: a callee returns before its caller goes on.'
rule: script-runs-to-completion
source: Article "JavaScript - Event Loop"
level: spec
link: https://tc39.es/ecma262/#sec-execution-contexts
features: []
expect: [enter report, enter area, leave report 36]
forbid: [enter report, leave report 36, enter area]
---*/
function area(side) {
  console.log('enter area');
  return side * side;
}
function report(side) {
  console.log('enter report');
  const result = area(side);
  console.log('leave report', result);
}
report(6);
