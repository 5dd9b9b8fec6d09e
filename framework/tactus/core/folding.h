// These functions tidy up text that people have typed, so that it can be shown and compared.
#pragma once

#include <tactus/core/export.h>

#include <QString>

namespace tactus {

/// Returns `text` as one line, with composed accents (NFC), single spaces and no control
/// characters.
TACTUS_EXPORT QString cleanText(const QString &text);

/// Returns the words of `text` without case, accents or punctuation, for searching. Every word has
/// a space before it, so that a search can tell where a word starts: "Crème Brûlée" gives " creme
/// brulee".
TACTUS_EXPORT QString foldedWords(const QString &text);

/// Returns a key for comparing names loosely, which is the letters and digits of foldedWords().
/// "Preço " and "PRECO" give the same key.
TACTUS_EXPORT QString matchKey(const QString &text);

} // namespace tactus
