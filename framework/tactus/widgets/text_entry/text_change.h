#pragma once

#include <QStringView>

#include <algorithm>

namespace tactus {

/// The one stretch in which two texts differ. It starts at `from` in both.
struct TextChange {
    TextChange(QStringView before, QStringView after)
    {
        from = int(std::ranges::mismatch(before, after).in1 - before.begin());
        const auto shared = std::mismatch(before.rbegin(), before.rend() - from, after.rbegin(),
                                          after.rend() - from);
        oldEnd = int(before.rend() - shared.first);
        newEnd = int(after.rend() - shared.second);
    }

    /// How far the text after the stretch has moved.
    int shift() const { return newEnd - oldEnd; }

    int from;
    int oldEnd;
    int newEnd;
};

} // namespace tactus
