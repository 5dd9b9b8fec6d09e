#include <shop_files/menu_file/phrases.h>

#include <tactus/core/folding.h>

namespace kiosk {

Words::Words(const QString &text)
{
    QString spaced;
    for (const QChar c : text) {
        if (c.isUpper() && !spaced.isEmpty() && spaced.back().isLower())
            spaced += ' ';
        spaced += c;
    }
    m_folded = tactus::foldedWords(spaced + ' ');
}

Phrases::Phrases(const char *list)
{
    QStringList phrases = QString(list).split('|');
    // Longer phrases are matched first, so that "not available" is removed as a whole.
    std::stable_sort(phrases.begin(), phrases.end(), [](const QString &left, const QString &right) {
        return left.size() > right.size();
    });
    for (QString &phrase : phrases) {
        const char *ending = phrase.endsWith('*') ? "[^ ]*" : "";
        phrase = tactus::foldedWords(phrase).trimmed().replace(" ", " ?") + ending;
    }
    m_pattern.setPattern(" (?:" + phrases.join('|') + ")(?= )");
}

Words Phrases::removedFrom(Words words) const
{
    words.m_folded.remove(m_pattern);
    return words;
}

} // namespace kiosk
