// The fields of a package.json, or undefined where Node's parser may differ from JSON.parse. That
// one reads only as much as it needs, refuses text that is not well-formed Unicode, and passes over
// a type that it does not know. Source: BindingData::GetPackageJSON in src/node_modules.cc.
const { parse } = JSON;
const { isArray } = Array;
const { setPrototypeOf } = Object;
const ODD_NAME = /"name"\s*:\s*[^"\s]/; // JSON.parse forgets it if another follows.
const KNOWN_TYPE = /"type"\s*:\s*"(module|commonjs)"/;

module.exports = (text) => {
  let fields;
  try {
    fields = parse(text[0] === '\ufeff' ? text.slice(1) : text);
  } catch {
    return undefined;
  }
  if (typeof fields !== 'object' || !fields || isArray(fields)) return undefined;
  const { name = '', type } = setPrototypeOf(fields, null);
  const repeats = text.indexOf('"name"') !== text.lastIndexOf('"name"') && ODD_NAME.test(text);
  if (typeof name !== 'string' || repeats || name.isWellFormed?.() === false) return undefined;
  const hasPlainType = type === undefined || type === 'module' || type === 'commonjs' ||
    (typeof type === 'string' && !KNOWN_TYPE.test(text));
  return hasPlainType && !text.includes('\ufffd') ? fields : undefined;
};
