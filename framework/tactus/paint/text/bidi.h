#pragma once

#include <QStringView>

#include <vector>

namespace tactus::text {

/// The direction of each UTF-16 unit of a paragraph, by the Unicode Bidirectional Algorithm
/// (UAX #9). An odd level runs from right to left.
struct BidiLevels {
    quint8 base = 0;
    std::vector<quint8> levels; ///< Empty if all are at the base level.

    quint8 at(qsizetype index) const { return index < std::ssize(levels) ? levels[index] : base; }
    BidiLevels sliced(qsizetype from, qsizetype to) const;
};

/// `fallback` is the direction of a paragraph that has no strong character.
BidiLevels resolveBidi(QStringView paragraph, Qt::LayoutDirection fallback);

/// The character that the UTF-16 unit at `index` belongs to.
inline char32_t characterAt(QStringView text, qsizetype index)
{
    const QChar unit = text[index];
    if (unit.isHighSurrogate() && index + 1 < text.size() && text[index + 1].isLowSurrogate())
        return QChar::surrogateToUcs4(unit, text[index + 1]);
    if (unit.isLowSurrogate() && index > 0 && text[index - 1].isHighSurrogate())
        return QChar::surrogateToUcs4(text[index - 1], unit);
    return unit.unicode();
}

} // namespace tactus::text
