#pragma once

#include <tactus/widgets/text_entry/key.h>
#include <tactus/widgets/text_entry/pinyin_dictionary.h>

namespace tactus {

/// The row above the keys of a pinyin layout. It collects the letters that are typed, and offers
/// the Chinese words that they spell, a page at a time. Between words it offers punctuation.
class PinyinBar : public Node {
    Q_OBJECT

public:
    PinyinBar();

    bool isComposing() const { return !m_letters.isEmpty(); }
    /// Adds a small letter to the spelling. A space chooses the first candidate on show. Any other
    /// text comes after the likeliest words for all the letters.
    void type(const QString &text);
    void eraseLetter();
    /// Commits the letters as they are.
    void commitLetters();
    /// Forgets the letters, and emits nothing.
    void clear();

signals:
    /// `commit` is finished text, and `preedit` is the letters that are left.
    void composed(const QString &commit, const QString &preedit);

protected:
    void arrange() override;

private:
    void setLetters(const QString &letters);
    void report(const QString &commit, const QString &letters);
    void choose(const pinyin::Candidate &candidate);
    Key &addArrow(const QString &icon, const Text &name);
    void showPage();

    QString m_letters;
    QList<pinyin::Candidate> m_candidates;
    /// The index of the first candidate of each page, up to the page that is shown.
    QList<qsizetype> m_pageStarts;
    QList<Key *> m_keys;
    Key &m_earlier;
    Key &m_later;
};

} // namespace tactus
