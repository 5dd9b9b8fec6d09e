#pragma once

#include <QStringView>

namespace tactus::text {

/// Returns the character that the UTF-16 unit at `index` belongs to. Both halves of a surrogate
/// pair give the same character.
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
