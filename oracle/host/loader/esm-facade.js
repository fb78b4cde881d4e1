// Presents a built-in module, a CommonJS file or a JSON file to ES modules.
//
// A facade is a small generated module that exports just the names that a graph asks for. Which
// names Node would offer is known only in part, so any name in doubt is undecided.
const core = load('loop/core');
const { RUNTIME, walk } = load('language/rewrite');

const NAMESPACE = `${RUNTIME}Namespace`;

const nameIn = (node) => node.name ?? node.value;
const isModuleExports = (node) =>
  node?.object?.name === 'module' && node.property.name === 'exports';

// The names that Node's lexer surely finds in a CommonJS file: `exports.a = `, and the leading
// `a` or `a: b` members of `module.exports = {...}`.
function lexedNames(record) {
  const names = new Set();
  const { tree } = load('loader/parse').correct(load('loader/loader').wrapped(record.source), 'script');
  walk(tree, ({ type, operator, left, right }) => {
    if (type !== 'AssignmentExpression' || operator !== '=') return;
    if (left.object?.name === 'exports' || isModuleExports(left.object)) {
      names.add(left.computed ? left.property.value : left.property.name);
    }
    for (const member of isModuleExports(left) ? (right.properties ?? []) : []) {
      if (member.computed || member.value?.type !== 'Identifier') break;
      names.add(nameIn(member.key));
    }
  });
  return names;
}

// Runs the file, once, and takes the values of its named exports as Node does.
function run(record) {
  if (record.kind === 'builtin') {
    const exports = load(`node/${record.name}`) ?? core.undecided(`the module ${record.name}`);
    return new Map([['default', exports]]);
  }
  const exports = load('loader/require').requireFile(record.path);
  const values = new Map();
  for (const name of record.kind === 'commonjs' ? lexedNames(record) : []) {
    values.set(name, Object.hasOwn(Object(exports), name) ? exports[name] : undefined);
  }
  return values.set('default', exports);
}

function exported(record, name) {
  const { values } = record;
  if (values.has(name)) return values.get(name);
  const exports = values.get('default');
  const isOwn = record.kind === 'builtin' && Object.hasOwn(exports, name);
  const value = isOwn ? exports[name] : undefined;
  if (value === undefined) core.undecided(`the export ${name} of ${record.name}`);
  return values.set(name, value).get(name);
}

// A namespace of which only `read` is known.
function partialNamespace(name, read) {
  const refuse = () => core.undecided(`this use of the namespace of ${name}`);
  const traps = ['has', 'set', 'ownKeys', 'getOwnPropertyDescriptor', 'deleteProperty'];
  return new Proxy({ __proto__: null }, {
    ...Object.fromEntries(traps.map((trap) => [trap, refuse])),
    get(_, key) {
      if (key === Symbol.toStringTag) return 'Module';
      return typeof key === 'symbol' || key === 'then' ? undefined : read(key);
    },
  });
}

// What a facade calls for each of its exports. With no name, it only runs the file.
// An ES module calls it to say that it has run to its end.
function exportOf(url, name) {
  const record = load('loader/esm').records.get(url);
  if (record.kind === 'module') return void (record.unended = false);
  if (record.failure) throw record.failure.error;
  try {
    record.values ??= run(record);
  } catch (error) {
    record.failure = { error };
    throw error;
  }
  if (name !== NAMESPACE) return name && exported(record, name);
  record.namespace ??= partialNamespace(record.name, (key) => exported(record, key));
  return record.namespace;
}

function call(record, name) {
  load('language/rewrite-runtime');
  return `${RUNTIME}.exportOf(${JSON.stringify([record.url, name ?? '']).slice(1, -1)})`;
}

// The facades of one graph, whose texts go to `sources`.
class Facades {
  #served = new Set();

  constructor(serial, sources) {
    this.serial = serial;
    this.sources = sources;
  }

  // Adds what an import or export declaration asks for, and returns the facade's name.
  serve(record, declaration, edits) {
    if (declaration.type === 'ExportAllDeclaration') core.undecided(`export * from ${record.name}`);
    const facade = `facade:${this.serial}:${record.url}`;
    let text = this.sources.get(facade) ?? `${call(record)};`;
    for (const specifier of declaration.specifiers) {
      let name = specifier.type === 'ImportDefaultSpecifier' ? 'default' : NAMESPACE;
      if (specifier.type === 'ImportNamespaceSpecifier') {
        const { start, end, local } = specifier;
        edits.replace(start, end, `{ ${NAMESPACE} as ${local.name} }`);
      } else if (name !== 'default') {
        name = nameIn(specifier.imported ?? specifier.local);
      }
      if (this.#served.has(facade + name)) continue;
      const local = `value${this.#served.add(facade + name).size}`;
      text += `var ${local} = ${call(record, name)}; ` +
        `export { ${local} as ${JSON.stringify(name)} };`;
    }
    this.sources.set(facade, text);
    return facade;
  }
}

const endMark = (record) => `\n;${call(record)};`;
const holderText = (record) => `export const namespace = ${call(record, NAMESPACE)};`;

// What require() gives for an ES module's namespace.
function forRequire(namespace) {
  if ('module.exports' in namespace) return namespace['module.exports'];
  if (!('default' in namespace) || '__esModule' in namespace) return namespace;
  return partialNamespace('a required module', (key) => key === '__esModule' || namespace[key]);
}

module.exports = { Facades, endMark, exportOf, holderText, forRequire };
