#include <math.h>

/* The heap holds the addresses of these functions of the C library. Taking them in code that is not
 * position-independent gives each a fixed address in the executable. */
__attribute__((used, retain)) static void fix_addresses(void (*volatile *sink)(void))
{
#define FIX(function) *sink = (void (*)(void))(function);
    /* clang-format off */
    FIX(fabs) FIX(floor) FIX(ceil) FIX(trunc) FIX(sqrt) FIX(cbrt) FIX(exp) FIX(expm1) FIX(log)
    FIX(log1p) FIX(log2) FIX(log10) FIX(sin) FIX(cos) FIX(tan) FIX(asin) FIX(acos) FIX(atan)
    FIX(atan2) FIX(sinh) FIX(cosh) FIX(tanh) FIX(asinh) FIX(acosh) FIX(atanh)
    /* clang-format on */
#undef FIX
}
