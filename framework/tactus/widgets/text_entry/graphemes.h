// A grapheme is a character as the user sees it, such as a letter with its accents, or a flag.
#pragma once

#include <QList>
#include <QString>

namespace tactus {

/// Returns the positions between the graphemes of `text`, including its start and its end.
QList<int> graphemeStops(QStringView text);

/// Returns the stops of `after`, given those of `before`. Only the words around the change are
/// read.
QList<int> updatedStops(const QList<int> &old, const QString &before, const QString &after);

/// Returns how much of a grapheme Backspace erases. Vowel signs and tone marks are typed one by
/// one, and so are corrected one by one.
int backspaceLength(QStringView grapheme);

} // namespace tactus
