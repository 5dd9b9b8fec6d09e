#pragma once

#include <QRegularExpression>

namespace kiosk {

/// A text split into words without case or accents, ready for matching against Phrases. "isSoldOut"
/// and "Is_sold-out?" give the same words.
class Words {
public:
    explicit Words(const QString &text);

    const QString &folded() const { return m_folded; }
    bool isEmpty() const { return m_folded.size() <= 1; }

private:
    friend class Phrases;

    QString m_folded;
};

/// A set of phrases that mean the same thing, in several languages.
class Phrases {
public:
    /// `list` has the phrases, separated by '|'. A '*' at the end of a phrase matches any ending,
    /// and the spaces within a phrase are optional.
    explicit Phrases(const char *list);

    bool occurIn(const Words &words) const { return words.m_folded.contains(m_pattern); }
    Words removedFrom(Words words) const;
    /// Returns whether `words` is not empty and consists of nothing but these phrases.
    bool coverAllOf(const Words &words) const
    {
        return !words.isEmpty() && removedFrom(words).isEmpty();
    }

private:
    QRegularExpression m_pattern;
};

} // namespace kiosk
