#pragma once

#include <QStringList>

namespace kiosk {

/// One of the program's own texts, on a screen or a ticket.
struct BuiltInText {
    QString english;
    QString shown; ///< What a language shows for it. It is the English if there is no translation.
};

/// Returns the code of the translation that serves `language`, such as "pt" for "pt_PT". It is "en"
/// if there is none.
QString builtInLanguageFor(const QString &language);

/// Returns all the texts that an owner can reword. An English text comes once for each different
/// translation that it has.
QList<BuiltInText> builtInTexts(const QString &language);

} // namespace kiosk
