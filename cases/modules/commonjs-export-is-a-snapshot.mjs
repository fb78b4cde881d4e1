/*---
claim: A named import from CommonJS keeps its first value, while the default import sees later ticks.
rule: drain-after-script
source: Node docs, CommonJS Namespaces
level: observed
features: [immediate, next-tick, esm]
expect: ["0 1"]
forbid: ["1 1"]
---*/
import counter, { count } from './_counter.cjs';

setImmediate(() => console.log(count, counter.count));
