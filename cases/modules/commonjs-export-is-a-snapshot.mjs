/*---
claim: A named import from CommonJS keeps its first value, while the default import sees later ticks.
rule: drain-after-script
source: Node docs, CommonJS Namespaces
level: documented
link:
  - https://nodejs.org/api/esm.html#commonjs-namespaces
  - https://nodejs.org/api/process.html#processnexttickcallback-args
features: [immediate, next-tick, esm]
expect: ["0 1"]
forbid: ["1 1"]
---*/
import counter, { count } from './_counter.cjs';

setImmediate(() => console.log(count, counter.count));
