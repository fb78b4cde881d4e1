"""Forms that branch on elapsed time. `$NOW` is a reading of one clock, in ms."""

from loop_harness.fuzz.forms.template import Form, form

_CLOCKS = {  # With the share of the forms that read each.
    "Date.now()": 0.6,
    "new Date().getTime()": 0.1,
    "performance.now()": 0.2,
    "Number(process.hrtime.bigint()) / 1e6": 0.1,
}

# fmt: off
# `wait` is the delay that was asked for, and `elapsed` what the clock says of it.
_MEASURED = """
    const wait$n = <<20|5|10|50>>;
    const start$n = $NOW;
    setTimeout(() => {
      const wait = wait$n;
      const elapsed = $NOW - start$n;
      %s
    }, wait$n);"""

_BRANCH = _MEASURED % """if (%s) {
        $statements
      } else {
        $statements
      }"""

# Calls `call` at once and then from two timers.
_CALLED_THRICE = """
        call$n();
        setTimeout(call$n, <<5|2|15>>);
        setTimeout(call$n, <<40|25|60>>);"""

_TEMPLATES = {
    "window": _BRANCH % (
        "<<Math.abs(elapsed - wait) < 5|elapsed >= wait|elapsed >= wait - 1"
        "|elapsed > wait * 0.9 && elapsed < wait * 2|elapsed === wait|elapsed < wait + 100"
        "|elapsed / 1000 < 1>>"),
    "rounding": _BRANCH % (
        "<<Math.round(elapsed / wait) === 1|Math.floor(elapsed / 1000) === 0"
        "|Math.ceil(elapsed / wait) > 1|Math.round(elapsed / 10) * 10 === wait"
        "|(elapsed / 1000).toFixed(1) === '0.0'|Math.min(elapsed, wait) === wait>>"),
    "parity": _BRANCH % (
        "<<Math.round(elapsed / wait)|Math.floor(elapsed)|Math.floor(elapsed / 100)>>"
        " % <<2|2|3>> === 0"),
    "debounce": """
        const quiet$n = <<10|20>>;
        let called$n, pending$n;
        const settle$n = () => {
          const left = quiet$n - ($NOW - called$n);
          pending$n = left > 0 ? setTimeout(settle$n, <<left|quiet$n>>) : undefined;
          if (pending$n) return;
          $statements
        };
        const call$n = () => {
          called$n = $NOW;
          if (!pending$n) pending$n = setTimeout(settle$n, quiet$n);
        };""" + _CALLED_THRICE,
    "throttle": """
        let last$n = -Infinity;
        const call$n = () => {
          const now = $NOW;
          if (now - last$n <<>= 10|> 20|>= 30|>= 1000>>) {
            last$n = now;
            $statements
          } else {
            $statements
          }
        };""" + _CALLED_THRICE,
    "expiry": """
        const entry$n = { expires: $NOW + <<20|5|50|1000>> };
        setTimeout(() => {
          if (<<$NOW < entry$n.expires|entry$n.expires - $NOW >= 0>>) {
            $statements
          } else {
            $statements
          }
        }, <<10|1|20|60>>);""",
    "deadline": """
        const deadline$n = $NOW + <<15|5|25>>;
        (function retry(tries) {
          if ($NOW < deadline$n && tries < 3) return void setTimeout(retry, 10, tries + 1);
          console.log('tries', tries);
          $statements
        })(0);""",
}
# fmt: on

_WEIGHT = 10  # Of each template over all clocks: about that of a plain timer.

FORMS: tuple[Form, ...] = tuple(
    form(label, _WEIGHT * share, template.replace("$NOW", clock))
    for label, template in _TEMPLATES.items()
    for clock, share in _CLOCKS.items()
)
