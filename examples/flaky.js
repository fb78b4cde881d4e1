const assert = require('assert');
const { readFile } = require('fs/promises');
let text, reads = 0;
const load = async () => text ??= (reads++, await readFile(__filename));
load();
setTimeout(() => load().then(() => assert.equal(reads, 1, 'read twice')), 5);
