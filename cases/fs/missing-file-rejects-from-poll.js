/*---
claim: A promise for a missing file is not rejected until the loop has turned.
rule: pool-completion-order
source: libuv, uv__work_done in src/threadpool.c
level: observed
features: [promises, fs, fs-promises]
expect: [turns, ENOENT]
forbid: [ENOENT, turns]
---*/
const fs = require('fs');

fs.promises.stat(`${__filename}.missing`).catch((error) => console.log(error.code));
Promise.resolve().then().then().then(() => console.log('turns'));
