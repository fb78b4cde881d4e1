/*---
claim: Behind four heavy jobs, a quick fifth cannot be the first to report.
rule: pool-has-four-workers
source: Article "¿Cómo funciona Node.js detrás de escena?"
level: observed
features: [fs, crypto]
expect: [first key]
forbid: [first stat]
---*/
const fs = require('fs');

const crypto = require('crypto');
let reports = 0;
const report = (name) => () => {
  if (++reports === 1) console.log('first', name);
};
for (let i = 0; i < 4; i++) crypto.pbkdf2('secret', 'salt', 20000, 8, 'sha256', report('key'));
fs.stat(__filename, report('stat'));
