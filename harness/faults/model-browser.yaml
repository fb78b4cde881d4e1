# Faults in the browser's loop: rule, name, and [file, old text, new text].

checkpoint-after-each-callback:
  no-checkpoint-after-a-timer:
    - reference/browser/tasks.c
    - '        checkpoint(page);'
    - '        if (call.queue != LO_QUEUE_TIMERS) checkpoint(page);'
  no-checkpoint-after-a-frame-callback:
    - reference/browser/tasks.c
    - '        checkpoint(page);'
    - '        if (call.queue != LO_QUEUE_FRAMES) checkpoint(page);'
  no-checkpoint-between-listeners:
    - reference/browser/tasks.c
    - '        checkpoint(page);'
    - '        if (lo_list_empty(&page->steps)) checkpoint(page);'

task-sources-are-free:
  ready-task-waits-for-a-timer:
    - reference/browser/browser.c
    - 'bool ready = !lo_list_empty(&page->ready_ports) ||'
    - 'if (!lo_list_empty(&page->timers)) return web_timer_run(page,
      lo_list_first(&page->timers)), true; bool ready = !lo_list_empty(&page->ready_ports) ||'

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
  browser-delay-does-not-wrap: [oracle/host/web/timers.js, 'delay | 0', 'Math.trunc(delay) || 0']

nested-timers-wait-4-ms:
  no-nesting-clamp:
    - reference/browser/timers.c
    - 'clamped ? CLAMP_MS : timer->asked'
    - 'timer->asked'

interval-restarts-after-callback:
  browser-interval-fires-once: [reference/browser/timers.c, '(int)op->b & LO_TIMER_REPEAT', 'false']

message-is-a-task:
  port-needs-no-start: [reference/browser/ports.c, 'port->started && ', '']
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
    - 'notice->handled = true;'
    - ';'

error-does-not-end-the-page:
  error-ends-the-page:
    - reference/browser/tasks.c
    - '    return result.threw;'
    - '    if (result.threw) page->program->request(page->program->self, &(struct lo_op){.kind =
      LO_OP_EXIT}); return false;'

alert-pauses-the-page:
  alert-does-not-wait:
    - oracle/host/web/browser.js
    - 'globalThis.alert = (...args) => void '
    - 'globalThis.alert = async (...args) => await 0 || '
