#pragma once

#include <tactus/paint/text/text_layout.h>

namespace tactus::text {

class Typeface;

struct LayoutKey {
    QString text;
    Font font;
    TextOptions options;
    /// The typeface is part of the key because `Font::addFile` can change which one a font gives.
    const Typeface *typeface = nullptr;

    bool operator==(const LayoutKey &) const = default;
};

using SharedLayout = std::shared_ptr<const LayoutData>;

/// Returns null if the layout is neither recent nor held by a LayoutBatch.
SharedLayout findLayout(const LayoutKey &key);
/// Pass true for `isWanted` if someone asked for this layout, and false if it is only a step on the
/// way to another.
void keepLayout(const LayoutKey &key, const SharedLayout &layout, qsizetype bytes, bool isWanted);

/// A frame measures all its text before it paints any. With more text than the cache holds, all of
/// it would be shaped twice. While a batch exists, it holds on to the layouts that overflow.
class LayoutBatch {
public:
    LayoutBatch();
    ~LayoutBatch();
    Q_DISABLE_COPY_MOVE(LayoutBatch)

    static bool holdsAny();
};

} // namespace tactus::text
