# Faults in libuv's phases, the pool, ports and sockets: rule, name, and [file, old text, new text].

timers-before-first-poll:
  no-timers-before-first-poll:
    - reference/model/phases.c
    - 'return lo_alive(loop) ? TIMERS : STOPPED;'
    - 'return lo_alive(loop) ? PENDING : STOPPED;'
  loop-can-end-after-first-timers:
    - reference/model/phases.c
    - 'loop->first_timers || lo_alive(loop)'
    - 'lo_alive(loop)'

poll-before-check:
  check-before-poll:
    - reference/model/phases.c
    - 'return loop->phase + 1;'
    - 'return (enum phase[]){[PENDING] = CHECK, [CHECK] = POLL, [POLL] = PENDING_AGAIN,
      [PENDING_AGAIN] = CLOSE}[loop->phase];'

check-before-next-timers:
  timers-between-poll-and-check:
    - reference/model/phases.c
    - '[PENDING_AGAIN] = {"pending", NULL, pending_again_next},'
    - '[PENDING_AGAIN] = {"timers", timers_begin, timers_next},'

close-after-check:
  close-before-check:
    - reference/model/phases.c
    - "[CHECK] = {\"check\", check_begin, check_next},\n    [CLOSE] ="
    - "[CLOSE] = {\"check\", check_begin, check_next},\n    [CHECK] ="

close-is-last-in-first-out:
  close-is-first-in-first-out: [reference/model/phases.c, 'loop->turn.prev', 'loop->turn.next']
  close-joins-the-running-phase:
    - reference/model/phases.c
    - 'loop_invoke(loop, &closed);'
    - 'loop_invoke(loop, &closed); close_begin(loop);'

pending-after-poll:
  no-pending-after-poll: [reference/model/phases.c, 'loop->pending_passes++ < 8', 'false']
  one-pending-pass-after-poll:
    - reference/model/phases.c
    - 'loop->pending_passes++ < 8'
    - 'loop->pending_passes++ < 1'
  no-pending-before-poll:
    - reference/model/phases.c
    - 'loop->pending_passes = 0;'
    - 'loop->pending_passes = 0; return;'

poll-waits-for-next-timer:
  poll-sleeps-despite-an-immediate:
    - reference/model/poll.c
    - 'lo_list_empty(&loop->idles)'
    - '(lo_list_empty(&loop->idles) || !lo_list_empty(&loop->timers))'
  poll-sleeps-despite-a-close:
    - reference/model/poll.c
    - 'lo_list_empty(&loop->closing)'
    - '(lo_list_empty(&loop->closing) || !lo_list_empty(&loop->timers))'
  unreferenced-immediate-wakes-poll:
    - reference/node/immediates.c
    - 'if (immediates->referenced)'
    - 'lo_ref(immediates->idle, immediates->referenced > 0); if
      (!lo_list_empty(&immediates->waiting))'

timers-phase-fires-once:
  timers-phase-looks-again:
    - reference/model/phases.c
    - 'static struct lo_handle *due_timer('
    - "#define lo_holds(profile, fact) ((fact) != LO_FACT_DUE_SET_FIXED && lo_holds(profile, fact))\n
      static struct lo_handle *due_timer("

loop-ends-when-idle:
  job-holds-nothing: [reference/model/handles.c, 'loop->pool.busy', 'false']

pool-completion-order:
  pool-queue-is-a-stack:
    - reference/model/pool.c
    - 'lo_list_append(&pool->waiting,'
    - 'lo_list_append(pool->waiting.next,'

pool-batch-is-a-snapshot:
  pool-batch-takes-new-jobs:
    - reference/model/pool.c
    - 'loop_invoke(loop, &done);'
    - 'loop_invoke(loop, &done); pool_take_batch(loop, NULL);'

pool-trips:
  read-file-takes-three-jobs:
    - oracle/host/bindings/fs/jobs.js
    - 'op(OP.WORK, chain.id, JOB.FILE);'
    - 'if (call.syscall !== "fstat") op(OP.WORK, chain.id, JOB.FILE);'
  read-file-takes-five-jobs:
    - oracle/host/bindings/fs/jobs.js
    - 'op(OP.WORK, chain.id, JOB.FILE);'
    - 'for (let i = call.syscall === "fstat" ? 2 : 1; i > 0; i--) op(OP.WORK, chain.id, JOB.FILE);'
  write-file-takes-one-job:
    - oracle/host/bindings/fs/jobs.js
    - 'op(OP.WORK, chain.id, JOB.FILE);'
    - 'if (chain.effect !== EFFECT.CHANGES) op(OP.WORK, chain.id, JOB.FILE);'

ports-in-creation-order:
  port2-is-served-first:
    - reference/node/ports.c
    - "struct port *first = open_port(node, op->id);\n    first->peer = op->a == op->id ? first : open_port(node, (uint32_t)op->a);"
    - "struct port *first = open_port(node, (uint32_t)op->a);\n    first->peer = op->a == op->id ? first : open_port(node, op->id);"

signals-come-last-in-poll:
  signal-comes-first-in-poll:
    - reference/model/poll.c
    - 'if ((loop->scan != SCAN_BEGUN'
    - 'if (signals_next(loop) || (loop->scan != SCAN_BEGUN'
  signal-listener-holds-the-loop: [reference/node/signals.c, 'handle, false);', 'handle, true);']

port-empties-its-queue:
  port-batch-takes-no-new-message: [reference/node/ports.c, 'LEAST_BATCH = 1000', 'LEAST_BATCH = 1']
  port-batch-has-no-limit: [reference/node/ports.c, 'LEAST_BATCH = 1000', 'LEAST_BATCH = 1000000']

port-close-reaches-peer-by-message:
  peer-closes-at-once:
    - reference/node/ports.c
    - 'lo_close(port->handle, report_close);'
    - '{ lo_close(port->handle, report_close); port->closing = true; if (port->peer)
      close_port(port->peer); }'
  peer-is-not-told-of-the-close:
    - reference/node/ports.c
    - 'wake(peer);'
    - ';'

life-is-tested-once-per-iteration:
  life-is-tested-before-the-timers:
    - reference/model/phases.c
    - 'bool timers_last = '
    - 'bool timers_last = false && '
  close-holds-nothing: [reference/model/handles.c, '!lo_list_empty(&loop->closing)', 'false']
