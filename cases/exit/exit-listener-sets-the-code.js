/*---
claim: An exit listener can still change the exit code.
rule: exit-runs-microtasks-only
source: Node, src/api/hooks.cc
level: observed
features: [process-events, process-exit]
expect: [exit 0, <exit 6>]
forbid: [exit 0]
---*/
process.on('exit', (code) => {
  console.log('exit', code);
  process.exitCode = 6;
});
