/*---
claim: Setting process.exitCode lets the loop finish, and gives the code.
rule: loop-ends-when-idle
source: libuv, uv__loop_alive in src/unix/core.c
level: documented
link: https://nodejs.org/api/process.html#processexitcode_1
features: [timers, process-events, process-exit]
expect: [timer, exit 3, <exit 3>]
forbid: [exit 3, <exit 3>]
---*/
process.on('exit', (code) => console.log('exit', code));
process.exitCode = 3;
setTimeout(() => console.log('timer'), 2);
