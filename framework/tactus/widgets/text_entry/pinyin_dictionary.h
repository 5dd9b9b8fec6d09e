#pragma once

#include <QList>
#include <QString>

namespace tactus::pinyin {

/// A spelling has at most this many letters.
inline constexpr int kMaxLetters = 32;

struct Candidate {
    QString text;
    int letterCount = 0; ///< How many of the typed letters it stands for, counted from the first.

    bool operator==(const Candidate &) const = default;
};

/// Loads libgooglepinyin and its dictionary, the first time that it is called. Returns false if
/// they are not installed.
bool isAvailable();

/// Returns the simplified Chinese that `letters` may start with, the likeliest first. The letters
/// are a to z, and single apostrophes between syllables. Nothing is learnt or stored.
QList<Candidate> candidatesFor(const QString &letters);

/// Returns the letters that are still to be converted once `chosen` has been taken.
QString lettersAfter(const QString &letters, const Candidate &chosen);

} // namespace tactus::pinyin
