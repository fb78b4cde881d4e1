# Faults in Node's drain, immediates and exit: rule, name, and [file, old text, new text].

ticks-before-microtasks:
  drain-starts-with-microtasks:
    - reference/node/drain.c
    - 'if (!run_ticks(node, why))'
    - 'run_microtasks(node, why); if (!run_ticks(node, why))'
  microtasks-run-after-each-tick:
    - reference/node/drain.c
    - 'why = LO_RULE_TICK_FIFO)'
    - 'node_run(node, (struct lo_call){.kind = LO_CALL_MICROTASKS}))'

ticks-in-order:
  tick-jumps-the-queue:
    - reference/node/node.c
    - 'lo_list_append(&node->ticks,'
    - 'lo_list_append(node->ticks.next,'

drain-repeats:
  drain-has-one-round: [reference/node/drain.c, '            continue;', '            return true;']

drain-after-script:
  no-drain-after-script:
    - reference/node/node.c
    - 'node_drain(node, LO_RULE_DRAIN_AFTER_SCRIPT);'
    - ';'

drain-between-timers:
  no-drain-between-timers:
    - reference/node/timers.c
    - 'if (drain_between(node, &timers->ran_timer) && '
    - 'if ('
  no-drain-between-lists:
    - reference/node/timers.c
    - '!drain_between(node, &timers->ran_list)'
    - 'false'
  no-drain-after-last-timer:
    - reference/node/timers.c
    - '    node_drain(node, LO_RULE_DRAIN_BETWEEN_TIMERS);'
    - '    node->timers.threw = false;'

drain-between-immediates:
  no-drain-between-immediates:
    - reference/node/immediates.c
    - '!node_drain(node, LO_RULE_DRAIN_BETWEEN_IMMEDIATES)'
    - 'false'
  no-drain-after-last-immediate: [reference/node/immediates.c, 'if (finished)', 'if (false)']

drain-after-io:
  no-drain-after-pool-callback:
    - reference/node/work.c
    - 'node_callback(node, task_call(id, LO_QUEUE_POOL, rule));'
    - 'node_run(node, task_call(id, LO_QUEUE_POOL, rule)); timers_commit(node);'
  no-drain-after-message:
    - reference/node/ports.c
    - 'node_drain(node, LO_RULE_DRAIN_AFTER_IO)'
    - 'true'
  no-drain-after-socket-event:
    - reference/node/net.c
    - 'node_callback(socket->node, call);'
    - 'node_run(socket->node, call); timers_commit(socket->node);'

immediates-in-order:
  immediate-jumps-the-queue:
    - reference/node/immediates.c
    - 'lo_list_append(&node->immediates.waiting,'
    - 'lo_list_append(node->immediates.waiting.next,'
  one-immediate-per-iteration:
    - reference/node/immediates.c
    - 'lo_list_take(&immediates->batch, &immediates->waiting);'
    - 'if (!lo_list_empty(&immediates->waiting)) lo_list_append(&immediates->batch,
      immediates->waiting.next);'

immediate-waits-for-next-check:
  new-immediate-joins-the-batch:
    - reference/node/immediates.c
    - 'rule = LO_RULE_IMMEDIATE_FIFO;'
    - 'lo_list_take(&immediates->batch, &immediates->waiting);'

rejections-after-drain:
  rejections-reported-in-reverse:
    - reference/node/drain.c
    - 'lo_list_append(&node->rejections.unreported,'
    - 'lo_list_append(node->rejections.unreported.next,'
  rejections-reported-before-new-ticks:
    - reference/node/drain.c
    - '        run_microtasks(node, why);'
    - '        run_microtasks(node, why); report_rejections(node);'
  drain-between-reports:
    - reference/node/drain.c
    - 'if (result.unheard)'
    - 'node_run(node, (struct lo_call){.kind = LO_CALL_MICROTASKS}); if (result.unheard)'
  handled-sibling-is-not-reported:
    - reference/node/drain.c
    - '} else if (!rejection->in_batch || '
    - '} else if (true || '
  late-handler-reported-after-new-rejections:
    - reference/node/drain.c
    - 'while (!lo_list_empty(&rejections->handled))'
    - 'while (lo_list_empty(&rejections->unreported) && !lo_list_empty(&rejections->handled))'

unhandled-rejection-throws:
  rejection-only-warns:
    - reference/node/drain.c
    - 'if (result.unheard)'
    - 'if (false)'

uncaught-exception-exits:
  handled-throw-adds-no-immediate:
    - oracle/host/loop/timers.js
    - 'append(immediate) {'
    - 'append(immediate) { if (immediate._onImmediate.name === "noop") return;'
  handled-throw-in-script-skips-the-drain:
    - reference/node/node.c
    - 'node_fact(node, LO_FACT_DRAIN_AFTER_THROW)'
    - 'false'

throw-continues-immediates:
  drain-after-throwing-immediate:
    - reference/node/immediates.c
    - 'rule = LO_RULE_THROW_IN_IMMEDIATE;'
    - 'node_drain(node, rule);'
  throw-leaves-next-batch-waiting:
    - reference/node/immediates.c
    - 'lo_list_empty(&immediates->batch) && !node_fact(node, LO_FACT_DRAIN_BETWEEN)'
    - 'lo_list_empty(&immediates->batch)'

throw-abandons-drain:
  drain-survives-a-throwing-tick:
    - reference/node/drain.c
    - 'if (!run_ticks(node, why))'
    - 'while (!run_ticks(node, why)); if (false)'
  throwing-microtask-ends-the-drain:
    - reference/node/drain.c
    - '        run_microtasks(node, why);'
    - '        if (node->microtasks && !node_run(node, (struct lo_call){.kind =
      LO_CALL_MICROTASKS})) return false;'

before-exit-can-revive:
  before-exit-cannot-revive: [reference/node/node.c, 'if (lo_alive(node->loop))', 'if (false)']

exit-runs-microtasks-only:
  no-microtasks-after-exit:
    - reference/node/node.c
    - 'emit(node, LO_CALL_EXIT, LO_RULE_EXIT_EVENT);'
    - 'node_run(node, (struct lo_call){.kind = LO_CALL_EXIT}); node->microtasks = false;'

rejection-is-reported-once:
  rejections-reported-before-microtasks:
    - reference/node/drain.c
    - '        run_microtasks(node, why);'
    - '        report_rejections(node); run_microtasks(node, why);'
