// MutationObserver, over the library's nodes. Source: DOM, "mutation observers".
//
// It follows Chromium and Firefox where both leave the standard: observers are called in the order
// of their making, and a mutation that nobody observes queues no microtask.
const { departs, errorText, incomplete, leaveIncomplete, slots, expectFunction } =
  load('web/interfaces');
const { callAndReport } = load('web/events');

const RECORD = incomplete('MutationRecord');
const observers = slots('a MutationObserver');
const pending = new Set();
let registrations = []; // {observer, node, options}; a transient one also has its `source`.
let made = 0;
let notifying = false; // The microtask is queued.

function notify() {
  const due = [...pending].sort((a, b) => a.serial - b.serial);
  pending.clear();
  notifying = false;
  for (const observer of due) {
    const records = observer.records.splice(0);
    registrations = registrations.filter((it) => !(it.source && it.observer === observer));
    if (records.length === 0) continue;
    callAndReport(() => Reflect.apply(observer.callback, observer.self, [records, observer.self]));
  }
}

function wake(observer) {
  pending.add(observer);
  if (!notifying) native.enqueue(notify);
  notifying = true;
}

const interestedIn = (type, target, name) => registrations.filter(({ node, options }) => {
  const filtered = type === 'attributes' && options.attributeFilter?.includes(name) === false;
  const covers = options.subtree ? node.isAncestor(target) : node === target;
  return options[type] && !filtered && covers;
});
const isObserved = (type, target, name) => interestedIn(type, target, name).length > 0;

// `describe` gives the further fields of a record, and is called only if one is needed.
function mutated(type, target, attributeName, oldValue, describe) {
  const interested = interestedIn(type, target, attributeName);
  for (const observer of new Set(interested.map((it) => it.observer))) {
    const option = type === 'attributes' ? 'attributeOldValue' : 'characterDataOldValue';
    const wantsOld = interested.some((it) => it.observer === observer && it.options[option]);
    const fields = { type, attributeName, oldValue: wantsOld ? oldValue : null, ...describe() };
    observer.records.push(Object.setPrototypeOf(fields, RECORD));
    wake(observer);
  }
}

// Whoever watched a node as part of a subtree goes on watching it until next notified. Firefox
// queues the microtask for any removal below an observed node.
function willRemove(node) {
  for (const source of registrations.filter((it) => it.node.isAncestor(node.parentNode))) {
    const { subtree, childList } = source.options;
    if (subtree) registrations.push({ ...source, node, source });
    const getsRecord = childList && source.node === node.parentNode;
    if (subtree || getsRecord || departs('any removal')) wake(source.observer);
  }
}

class MutationObserver {
  constructor(callback) {
    expectFunction(callback);
    observers.set(this, { self: this, callback, records: [], serial: made++ });
  }
  observe(target, given) {
    const [observer, node] = [observers.of(this), load('web/tree').nodes.of(target)];
    const options = { ...given };
    options.attributeFilter &&= Array.from(options.attributeFilter, String);
    options.attributes ??= (options.attributeOldValue ?? options.attributeFilter) !== undefined;
    options.characterData ??= options.characterDataOldValue !== undefined;
    const { childList, attributes, characterData } = options;
    const conflict = (!attributes && (options.attributeOldValue || options.attributeFilter)) ||
      (!characterData && options.characterDataOldValue);
    if (conflict || !(childList || attributes || characterData)) throw new TypeError(errorText());
    const isOld = (it) => it?.observer === observer && it.node === node && !it.source;
    registrations = registrations.filter((it) => !isOld(it) && !isOld(it.source));
    registrations.push({ observer, node, options });
  }
  disconnect() {
    registrations = registrations.filter((it) => it.observer !== observers.of(this));
    this.takeRecords();
  }
  takeRecords() {
    return observers.of(this).records.splice(0);
  }
}
leaveIncomplete(MutationObserver);

module.exports = { globals: { MutationObserver }, isObserved, mutated, willRemove };
