// Connects FriBidi, which implements the Unicode Bidirectional Algorithm, to Qt's UTF-16 strings.
#pragma once

#include <tactus/core/export.h>

#include <QStringView>

#include <span>
#include <vector>

namespace tactus::text {

/// The embedding level of each UTF-16 unit of a paragraph. Text at an even level runs from left to
/// right, and text at an odd level from right to left.
struct BidiLevels {
    quint8 base = 0; ///< The level of the paragraph itself, which is 0 or 1.
    std::vector<quint8> levels; ///< This may be empty if every unit is at the base level.

    quint8 at(qsizetype index) const { return index < std::ssize(levels) ? levels[index] : base; }
    BidiLevels sliced(qsizetype from, qsizetype to) const;

    bool operator==(const BidiLevels &) const = default;
};

/// Works out the levels of one paragraph. The paragraph takes the direction of its first letter, or
/// `fallback` if it has only digits, punctuation and other characters without a direction.
TACTUS_EXPORT BidiLevels resolveBidi(QStringView paragraph, Qt::LayoutDirection fallback);

/// Takes the levels of a line's pieces in reading order, and returns the indexes of those pieces in
/// the order in which they appear from left to right.
TACTUS_EXPORT std::vector<int> visualOrder(std::span<const quint8> levels);

} // namespace tactus::text
