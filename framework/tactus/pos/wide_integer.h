// This header is not part of the public API.
#pragma once

#include <tactus/pos/money.h>

#ifndef __SIZEOF_INT128__
#include <absl/numeric/int128.h>
#endif

#include <limits>
#include <stdexcept>

namespace tactus::detail {

/// A 128-bit integer, which can hold the product of any two amounts.
#ifdef __SIZEOF_INT128__
__extension__ using Wide = __int128;
#else
using Wide = absl::int128;
#endif

inline Wide magnitude(Wide value)
{
    return value < 0 ? -value : value;
}

inline Money checkedMoney(Wide minor)
{
    if (minor < std::numeric_limits<qint64>::min() || minor > std::numeric_limits<qint64>::max())
        throw std::overflow_error("An amount of money does not fit in 64 bits");
    return {qint64(minor)};
}

/// Divides and rounds to the nearest whole number, with halves away from zero.
inline Wide roundedQuotient(Wide dividend, Wide divisor)
{
    const Wide quotient = (magnitude(dividend) + magnitude(divisor) / 2) / magnitude(divisor);
    return (dividend < 0) == (divisor < 0) ? quotient : -quotient;
}

} // namespace tactus::detail
