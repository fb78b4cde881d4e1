# Faults in Node's timers: rule, name, and [file, old text, new text].

timer-delay-coercion:
  short-delay-becomes-zero: [reference/node/timers.c, 'in_range ? (int32_t)op->a : 1;', 'op->a > 1 ? (int32_t)op->a : 0;']

timer-waits-its-delay:
  every-delay-is-one:
    - reference/node/timers.c
    - 'bool in_range = op->a >= 1 &&'
    - 'bool in_range = false &&'
  due-timer-takes-its-whole-list:
    - reference/node/timers.c
    - 'lo_reached(node->loop, due, node->timers.now)'
    - '(!timer->repeats || lo_reached(node->loop, due, node->timers.now))'

timer-start-reads-the-clock:
  timer-starts-at-cached-time:
    - reference/node/timers.c
    - 'lo_update_time(node->loop, LO_FOR_TIMER_START)'
    - 'lo_now(node->loop)'

same-delay-in-order:
  timer-jumps-its-list:
    - reference/node/timers.c
    - 'lo_list_append(&list->timers,'
    - 'lo_list_remove(&timer->task.link); lo_list_append(list->timers.next,'

earliest-list-first:
  lists-run-in-order-of-creation: [reference/node/timers.c, 'timers->list_count < 2', 'true']
  newer-list-wins-a-tie:
    - reference/node/timers.c
    - 'list->key = key;'
    - 'list->key = key; lo_list_remove(&list->task.link); lo_list_append(timers->lists.next,
      &list->task.link); timers->ordered = false; return;'

timer-list-runs-as-a-batch:
  timers-run-by-deadline-alone:
    - reference/node/timers.c
    - 'lo_reached(node->loop, due, node->timers.now)'
    - 'lo_reached(node->loop, due, node->timers.walking->key)'

timer-pass-reads-clock-once:
  pass-reads-the-clock-again:
    - reference/node/timers.c
    - 'if (!timers->walking) {'
    - 'timers->now = lo_update_time(node->loop, LO_FOR_TIMER_PASS); if (!timers->walking) {'

timer-list-keeps-its-key:
  clear-moves-the-list-key:
    - reference/node/timers.c
    - 'if (list && lo_list_empty(&list->timers))'
    - 'node->timers.ordered = false;
      if (list && !lo_list_empty(&list->timers)) list->key = lo_after(((struct timer
      *)list->timers.next)->start, list->delay); else if (list)'
  emptied-list-keeps-its-key:
    - reference/node/timers.c
    - 'if (list && lo_list_empty(&list->timers))'
    - 'if (false)'

timer-picked-before-drain:
  timer-is-picked-after-the-drain:
    - reference/node/timers.c
    - '&& timers->picked)'
    - '&& timers->picked && lo_reached(node->loop, lo_after(timer->start,
      timer->delay), timers->now))'

interval-counts-from-callback-start:
  interval-catches-up:
    - reference/node/timers.c
    - 'lo_update_time(node->loop, LO_FOR_INTERVAL_START)'
    - 'lo_after(start, timer->delay)'
  interval-rejoins-with-a-fresh-start:
    - reference/node/timers.c
    - 'insert(node, timer, start);'
    - 'insert(node, timer, lo_update_time(node->loop, LO_FOR_INTERVAL_START));'

clear-cancels:
  clear-also-removes-the-next-timer:
    - reference/node/timers.c
    - "    retire(node, timer);\n    if (list"
    - "    retire(node, timer); if (list && !lo_list_empty(&list->timers)) retire(node, lo_list_first(&list->timers));\n    if (list"

refresh-restarts:
  refresh-keeps-the-old-start:
    - reference/node/timers.c
    - 'timer->queued_by = LO_RULE_TIMER_REFRESH;'
    - 'insert(node, timer, timer->start); return;'

throw-restarts-timer-pass:
  drain-after-throwing-timer:
    - reference/node/timers.c
    - 'node_uncaught(node, 0);'
    - 'node_uncaught(node, 0); node_drain(node, rule);'
  restarted-pass-reads-the-clock:
    - reference/node/timers.c
    - 'node->timers.threw = threw;'
    - 'node->timers.now = lo_update_time(node->loop, LO_FOR_TIMER_PASS);'

unref-does-not-hold-the-loop:
  one-unref-releases-all-timers:
    - reference/node/timers.c
    - 'node->timers.referenced > 0);'
    - 'node->timers.referenced > 0 && (referenced || lo_list_empty(&task->link) ||
      node->timers.passing));'
