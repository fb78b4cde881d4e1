# Faults in the browser's loop: rule, name, and [file, old text, new text].

checkpoint-after-each-callback:
  no-checkpoint-after-a-timer:
    - reference/browser/callbacks.c
    - '        checkpoint(page);'
    - '        if (call.queue != LO_QUEUE_TIMERS) checkpoint(page);'
  no-checkpoint-after-a-frame-callback:
    - reference/browser/callbacks.c
    - '        checkpoint(page);'
    - '        if (call.queue != LO_QUEUE_FRAMES) checkpoint(page);'
  no-checkpoint-between-listeners:
    - reference/browser/callbacks.c
    - '        checkpoint(page);'
    - '        if (lo_list_empty(&page->steps)) checkpoint(page);'

task-sources-are-free:
  ready-task-waits-for-a-timer:
    - reference/browser/browser.c
    - 'bool ready = has_ready_task(page, true);'
    - 'if (!lo_list_empty(&page->timers)) return web_timer_run(page,
      lo_list_first(&page->timers)), true; bool ready = has_ready_task(page, true);'

earlier-shorter-timer-first:
  newest-browser-timer-runs-first:
    - reference/browser/timers.c
    - 'lo_list_append(&page->timers,'
    - 'lo_list_remove(&timer->item.link); lo_list_append(page->timers.next,'

timeout-is-a-32-bit-integer:
  negative-browser-delay-is-one:
    - reference/browser/timers.c
    - 'delay > 0 ? (int64_t)delay : 0'
    - 'delay >= 0 ? (int64_t)delay : 1'
  browser-delay-does-not-wrap: [oracle/host/web/tasks.js, 'delay | 0', 'Math.trunc(delay) || 0']

nested-timers-wait-4-ms:
  no-nesting-clamp:
    - reference/browser/timers.c
    - 'clamped ? CLAMP_MS : timer->asked'
    - 'timer->asked'

interval-restarts-after-callback:
  browser-interval-fires-once: [reference/browser/timers.c, '(int)op->b & LO_TIMER_REPEAT', 'false']

message-is-a-task:
  port-needs-no-start: [reference/browser/ports.c, 'port = port->peer;', '(port = port->peer)->started = 1;']
  closed-port-still-receives: [reference/browser/ports.c, '+= !port->closed', '+= 1']

frame-runs-a-snapshot:
  frame-callbacks-reversed:
    - reference/browser/browser.c
    - 'item_new(page, &page->next_frame,'
    - 'item_new(page, page->next_frame.next,'

rejection-events-are-tasks:
  rejection-events-reversed:
    - reference/browser/browser.c
    - 'item_new(page, &page->rejected,'
    - 'item_new(page, page->rejected.next,'
  handled-promise-is-still-reported:
    - reference/browser/rejections.c
    - 'notice->item.id = HANDLED_IN_TIME;'
    - ';'

error-does-not-end-the-page:
  error-ends-the-page:
    - reference/browser/callbacks.c
    - '    return result.threw;'
    - '    if (result.threw) page->program->request(page->program->self, &(struct lo_op){.kind =
      LO_OP_EXIT}); return false;'

alert-pauses-the-page:
  alert-does-not-wait:
    - oracle/host/web/browser.js
    - 'function alert(...args) {'
    - 'async function alert(...args) { await 0;'

idle-callbacks-wait-for-ready-tasks:
  idle-callbacks-reversed:
    - reference/browser/tasks.c
    - 'item_new(page, &page->next_idle,'
    - 'item_new(page, page->next_idle.next,'
  idle-callback-goes-before-ready-tasks:
    - reference/browser/browser.c
    - '    struct pick pick = choose_pick(page, &horizon);'
    - 'struct pick pick = has_idle_callbacks(page) ? (struct pick){IDLE} : choose_pick(page, &horizon);'
  idle-callback-cannot-be-cancelled:
    - oracle/host/web/tasks.js
    - 'cancelIdleCallback: idlers.cancel'
    - 'cancelIdleCallback() {}'
  idle-timeout-leaves-the-request:
    - oracle/host/web/tasks.js
    - 'return idlers.add(run, OP.IDLE,'
    - 'if (options?.timeout) timers.add(run, OP.TIMER, options.timeout); return idlers.add(run, OP.IDLE,'

parser-waits-for-each-script:
  external-script-does-not-block:
    - oracle/host/web/page.js
    - "(has('src') && has('defer'))"
    - "has('src')"
  inline-script-can-be-deferred:
    - oracle/host/web/page.js
    - "(has('src') && has('defer'))"
    - "has('defer')"
  script-sees-later-markup:
    - oracle/host/web/page.js
    - 'for (const [node, parent] of pieces.toReversed()) parent.removeChild(node);'
    - 'tree.insert = () => {};'
  nomodule-script-runs: [oracle/host/web/page.js, " || has('nomodule')", '']

deferred-scripts-follow-parsing:
  deferred-scripts-reversed: [oracle/host/web/page.js, 'deferred.push(', 'deferred.unshift(']
  module-runs-when-parsed: [oracle/host/web/page.js, '} else if (isModule || (', '} else if ((']
  module-is-evaluated-again: [oracle/host/web/scripts.js, 'if (!isInline) modules.set(path, module);', '']

content-loaded-precedes-load:
  content-loaded-does-not-bubble: [oracle/host/web/page.js, '{ bubbles: true }', '{}']
  document-is-never-interactive: [oracle/host/web/page.js, "yield* enter('interactive');", '']
  load-precedes-content-loaded:
    - oracle/host/web/page.js
    - 'yield [LOAD, 0];'
    - 'yield* unblockLoad(); page.blockers = Infinity;'

network-answers-in-a-later-task:
  async-script-waits-for-load:
    - oracle/host/web/page.js
    - 'page.blockers++;'
    - "return addEventListener('load', () => setTimeout(script.run));"

events-capture-then-bubble:
  capture-goes-up: [oracle/host/web/events.js, 'capturing]).reverse();', 'capturing]);']
  every-event-bubbles: [oracle/host/web/events.js, 'state.bubbles ? up : up.slice(0, 1)', 'up']
  stop-propagation-does-nothing: [oracle/host/web/events.js, 'if (!state.stopped) yield*', 'yield*']
  stop-immediate-spares-the-element: [oracle/host/web/events.js, 'if (state.stoppedAtOnce) return;', '']
  removed-listener-is-still-called:
    - oracle/host/web/events.js
    - 'if (!targets.of(target).listeners.includes(listener)) continue;'
    - ''
  once-listener-stays: [oracle/host/web/events.js, 'if (listener.once) removeListener(target, listener);', '']
  replaced-handler-goes-last:
    - oracle/host/web/events.js
    - 'old.value = value;'
    - '{ setHandler(target, type, null); setHandler(target, type, value); }'

user-click-is-a-task:
  user-click-runs-no-microtasks:
    - oracle/host/web/page.js
    - 'yield* events.dispatchSteps(wrap(element), events.newClick(true));'
    - 'yield () => events.dispatch(wrap(element), events.newClick(true));'
  scripted-click-is-a-task:
    - oracle/host/web/members.js
    - 'events.dispatch(wrap(node), events.newClick(false));'
    - 'setTimeout(() => events.fire(wrap(node), events.newClick(false)));'
  click-reenters: [oracle/host/web/members.js, 'clicking.add(node);', '']

mutations-share-one-microtask:
  observer-is-a-task: [oracle/host/web/observers.js, 'native.enqueue(notify)', 'setTimeout(notify)']
  observer-runs-at-once:
    - oracle/host/web/observers.js
    - 'native.enqueue(notify);'
    - 'return notify();'
  each-observer-has-a-microtask:
    - oracle/host/web/observers.js
    - 'callAndReport(() =>'
    - '(observer === due[0] ? callAndReport : queueMicrotask)(() =>'
  disconnect-keeps-the-records: [oracle/host/web/observers.js, 'this.takeRecords();', '']
  removed-subtree-is-not-watched:
    - oracle/host/web/observers.js
    - 'if (subtree) registrations.push({ ...source, node, source });'
    - ''
