// Runs in the page before the program. It reports the program's output, asks for the user's clicks,
// and says when nothing is pending. It only counts: the browser's own queues do all the work.
(send) => {
  'use strict';
  if (!location.hostname.endsWith('.localhost')) return; // The blank page of a new tab.
  const { apply, getPrototypeOf, ownKeys, getOwnPropertyDescriptor } = Reflect;
  const { stringify } = JSON;
  const real = { ...globalThis };
  const later = (callback, ms) => apply(real.setTimeout, globalThis, [callback, ms]);
  let ended = false; // What a page prints as it is left belongs to no run.
  function tell(...report) {
    if (!ended) send(stringify(report));
    ended ||= report[0] === 'end';
  }
  const unsupported = (what) => void tell('unsupported', what);

  // Output. Plain data is sent out for console.cjs to print; anything else would lose its form.

  const isPrimitive = (value) => Object(value) !== value;
  const show = (value) =>
    Object.is(value, -0) ? '-0' : String(value) + (typeof value === 'bigint' ? 'n' : '');

  function isPlain(value, kind) {
    const keys = ownKeys(value).filter((key) => !(kind === Array && key === 'length'));
    const isData = (key) => {
      const property = getOwnPropertyDescriptor(value, key);
      return typeof key === 'string' && property.enumerable && 'value' in property;
    };
    if (kind === Array && keys.some((key, index) => key !== String(index))) return false;
    const count = kind === Object ? keys.length : kind === Array ? value.length : 0;
    return keys.length === count && keys.every(isData);
  }

  function encode(value, holders = []) {
    const type = typeof value;
    if (value === null || type === 'string' || type === 'boolean') return value;
    if (type === 'symbol') return [type, value.description];
    if (isPrimitive(value)) return [type, type === 'bigint' ? String(value) : show(value)];
    const kind = [Object, Array, Map, Set].find((it) => getPrototypeOf(value) === it.prototype);
    if (!kind || holders.includes(value) || !isPlain(value, kind)) {
      return unsupported('printing anything but plain data');
    }
    const items = kind === Object ? Object.entries(value) : [...value];
    return [kind.name, items.map((item) => encode(item, [...holders, value]))];
  }

  const line = (text) => void tell('console', 'line', text.toWellFormed());
  const forward = (method, args) => void tell('console', method, ...args.map((it) => encode(it)));
  function log(...args) {
    const hasFormat = args.length > 1 && typeof args[0] === 'string' && args[0].includes('%');
    if (hasFormat || !args.every(isPrimitive)) forward('log', args);
    else line(args.map(show).join(' '));
  }
  Object.assign(console, { log, info: log, debug: log });
  for (const method of 'dir table group groupCollapsed groupEnd count countReset'.split(' ')) {
    console[method] = (...args) => forward(method, args);
  }
  console.timeLog = console.timeEnd = () => unsupported('printing a time');
  globalThis.alert = (...args) => {
    line(args.length ? `${args[0]}` : '');
    apply(real.alert, globalThis, []);
  };

  // What is pending.

  const [timers, frames, idlers, signals] = [new Set(), new Set(), new Set(), new Set()];
  let quiet = 0; // Probes in a row that met no activity.
  let resting = false; // No probe is under way, so that the page can be idle.
  function active() {
    quiet = 0;
    if (resting) postProbe();
    resting = false;
  }

  const counting = (start, pending, repeats) =>
    function (callback, ...rest) {
      if (typeof callback === 'string') unsupported('a handler that is code in a string');
      if (typeof callback !== 'function') return start(callback, ...rest);
      const id = start(function (...args) {
        active();
        if (!repeats) pending.delete(id);
        apply(callback, this, args);
      }, ...rest);
      pending.add(id);
      return id;
    };
  const cancelling = (cancel, pending) => (id) => {
    if (pending.delete(id | 0)) active();
    cancel(id);
  };
  Object.assign(globalThis, {
    setTimeout: counting(real.setTimeout, timers, false),
    setInterval: counting(real.setInterval, timers, true),
    clearTimeout: cancelling(real.clearTimeout, timers),
    clearInterval: cancelling(real.clearInterval, timers),
    requestAnimationFrame: counting(real.requestAnimationFrame, frames, false),
    cancelAnimationFrame: cancelling(real.cancelAnimationFrame, frames),
    requestIdleCallback: counting(real.requestIdleCallback, idlers, false),
    cancelIdleCallback: cancelling(real.cancelIdleCallback, idlers),
  });
  const { timeout } = AbortSignal;
  AbortSignal.timeout = (ms) => {
    const signal = apply(timeout, AbortSignal, [ms]);
    signals.add(signal);
    signal.addEventListener('abort', () => active(signals.delete(signal)));
    return signal;
  };

  const probe = new MessageChannel();
  const postProbe = probe.port1.postMessage.bind(probe.port1, null);
  for (const owner of [MessagePort.prototype, globalThis]) {
    const post = owner.postMessage;
    owner.postMessage = function (...args) {
      active();
      apply(post, this, args);
    };
  }
  for (const type of ['unhandledrejection', 'rejectionhandled', 'message']) {
    addEventListener(type, active, true);
  }

  // Messages and rejection events have no handle to count, but they are ready when queued. So the
  // page is done once a few round trips of our own, through ports and timers, have met none.
  const QUIET_ROUNDS = 4;
  const ROUND_MS = 2;
  probe.port2.onmessage = () =>
    later(() => {
      resting = [timers, frames, idlers, signals].some((set) => set.size > 0);
      if (resting) return;
      if (++quiet < QUIET_ROUNDS) postProbe();
      else tell('end');
    }, ROUND_MS);

  // The user.

  const USER_MS = 50; // As in reference/browser: the least time before each click.
  const GRID = 16;
  let clicks;
  let aim; // The element of the click that is under way.

  // A point at which the mouse meets the element itself, and none of its children.
  function pointOn(element) {
    element.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    const { left, top, width, height } = element.getBoundingClientRect();
    const steps = Array.from({ length: GRID }, (_, step) => (step + 0.5) / GRID);
    return steps
      .flatMap((x) => steps.map((y) => [left + x * width, top + y * height].map(Math.floor)))
      .find((point) => document.elementFromPoint(...point) === element);
  }

  function click(selector) {
    let point;
    try {
      aim = document.querySelector(selector);
      point = pointOn(aim);
    } catch {} // The selector is invalid, or matches nothing.
    if (point) return tell('click', ...point);
    unsupported(`a click on ${selector}, which the mouse cannot reach,`);
    tell('end');
  }

  function nextClick({ isTrusted }) {
    if (!isTrusted) return;
    clicks ??= [...document.querySelectorAll('meta[name=user-click]')].map((it) => it.content);
    const selector = clicks.shift();
    if (selector === undefined) postProbe();
    else later(() => click(selector), USER_MS);
  }
  function checkAim({ isTrusted, target }) {
    if (isTrusted && target !== aim) unsupported('a click on an element that moves away');
  }
  addEventListener('pointerdown', checkAim, true);
  addEventListener('pointerup', checkAim, true);
  addEventListener('load', nextClick, true);
  addEventListener('pointerup', nextClick, true);
}
