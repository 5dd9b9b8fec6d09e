#pragma once

#include <tactus/core/export.h>
#include <tactus/pos/money.h>

namespace tactus {

/// Rounds a total for payment in cash, to the nearest multiple of `step`. Halves are rounded away
/// from zero. A step of zero changes nothing.
TACTUS_EXPORT Money roundForCash(Money total, Money step);

/// Returns the amounts for a till's quick-cash buttons, in rising order. The first is `due` itself,
/// followed by up to three round sums that a customer is likely to hand over: $52.97 gives $52.97,
/// $53, $55 and $60. If `due` is zero or negative, it is the only entry.
TACTUS_EXPORT QList<Money> quickCash(Money due, const Currency &currency);

} // namespace tactus
