#pragma once

#include <tactus/core/export.h>
#include <tactus/pos/money.h>

namespace tactus {

enum class NegativeAmounts {
    Refused,
    Allowed, ///< Accepts "-€3", "€-3", "3.00-" and the accounting form "(3.00)".
};

/// Reads a price as people type it, such as "3.5", "R$ 18,00", "1 234,50 EUR" or "4.-". The result
/// is at most kMaxPrice from zero. It never rounds, and it refuses text that could mean two
/// different amounts in this currency. On failure, `error` gives the cause in a shop owner's words.
TACTUS_EXPORT std::optional<Money> parsePrice(const QString &text, const Currency &currency,
                                              NegativeAmounts negatives = NegativeAmounts::Refused,
                                              QString *error = nullptr);

} // namespace tactus
