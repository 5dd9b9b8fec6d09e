#include <shop_files/wording_reader.h>

#include <shop_files/built_in_texts.h>

#include <tactus/core/folding.h>

#include <QRegularExpression>
#include <QSet>

#include <map>

namespace kiosk {
namespace {

constexpr qsizetype kLongestWording = 500;

/// Removes the differences that an owner cannot see on the screen, or cannot easily type.
QString typedForm(const QString &text)
{
    static const QRegularExpression quotes("[“”„«»]");
    return tactus::cleanText(text).replace(u'’', u'\'').replace(u'…', "...").replace(quotes, "\"");
}

/// Returns the placeholders in `text`. The L of "%L1" only formats a number, so it is left out.
QStringList placeholdersIn(const QString &text, bool isPlural)
{
    static const QRegularExpression form("%L?([0-9]{1,2}|n)");
    QStringList found;
    for (const QRegularExpressionMatch &match : form.globalMatch(text)) {
        if (isPlural || match.captured(1) != "n")
            found << '%' + match.captured(1);
    }
    return found;
}

/// Returns why `wording` cannot stand in for `english`, or an empty string if it can.
QString whyUnfit(const QString &wording, const QString &english)
{
    const bool isPlural = placeholdersIn(english, true).contains("%n");
    const QStringList needed = placeholdersIn(english, isPlural);
    const QStringList given = placeholdersIn(wording, isPlural);
    for (const QString &placeholder : needed) {
        if (!given.contains(placeholder))
            return "this needs " + placeholder + ", where the kiosk fills in a number or a name";
    }
    for (const QString &placeholder : given) {
        if (!needed.contains(placeholder))
            return "the kiosk has nothing to fill in for " + placeholder + " in this text";
    }
    return {};
}

QSet<QString> letterPairsOf(const QString &text)
{
    const QString words = tactus::foldedWords(text.left(kLongestWording));
    QSet<QString> pairs;
    for (qsizetype index = 1; index < words.size(); ++index)
        pairs.insert(words.mid(index - 1, 2));
    return pairs;
}

/// Finds the program's texts by what an owner may call them in one language.
class TextIndex {
public:
    explicit TextIndex(const QString &language)
    {
        const QList<BuiltInText> texts = builtInTexts(language);
        for (const BuiltInText &text : texts) {
            if (QStringList &meanings = m_english[typedForm(text.shown)];
                !meanings.contains(text.english))
                meanings << text.english;
        }
        // The English text has priority, so that there is always a way to name exactly one.
        for (const BuiltInText &text : texts)
            m_english[typedForm(text.english)] = {text.english};
    }

    QStringList meaningsOf(const QString &name) const { return m_english.value(typedForm(name)); }

    /// Returns the name that is most like `name`, or an empty string if none is close.
    QString closestTo(const QString &name) const
    {
        const QSet<QString> wanted = letterPairsOf(name);
        QString closest;
        double best = 0.5;
        for (auto known = m_english.keyBegin(); known != m_english.keyEnd(); ++known) {
            const QSet<QString> pairs = letterPairsOf(*known);
            const auto all = double(std::max<qsizetype>(1, pairs.size() + wanted.size()));
            if (const double likeness = 2 * double((pairs & wanted).size()) / all;
                likeness > best) {
                best = likeness;
                closest = *known;
            }
        }
        return closest;
    }

private:
    QMap<QString, QStringList> m_english;
};

class WordingReader {
public:
    explicit WordingReader(UnknownTexts unknownTexts) : m_unknownTexts(unknownTexts) { }

    void readTable(const tactus::Setting &table)
    {
        const QString language = Translations::languageCode(table.key());
        if (!table.isTable() || language.isEmpty()) {
            table.fail("expected a heading with a language code, such as [wording.en]");
            return;
        }
        const QString code = builtInLanguageFor(language);
        const TextIndex &index = m_indexes.try_emplace(code, code).first->second;
        for (const tactus::Setting &entry : table.entries())
            readEntry(entry, language, index);
    }

    const Translations &wording() const { return m_wording; }

private:
    void readEntry(const tactus::Setting &entry, const QString &language, const TextIndex &index)
    {
        const QString wording = entry.text();
        if (wording.isEmpty())
            return;
        const QStringList meanings = index.meaningsOf(entry.key());
        QString cause;
        if (wording.size() > kLongestWording) {
            cause = QString("this is longer than %1 characters").arg(kLongestWording);
        } else if (meanings.isEmpty()) {
            cause = "the kiosk has no such text; " + hintFor(entry.key(), language, index);
        } else if (meanings.size() > 1) {
            cause = "this is the translation of \"" + meanings.join("\" and \"")
                + "\"; write the one that you mean before the =";
        } else {
            cause = whyUnfit(wording, meanings.first());
        }
        if (cause.isEmpty() && !m_wording.add(language, meanings.first(), wording))
            cause = "another line rewords \"" + meanings.first() + "\" differently";
        if (!cause.isEmpty() && m_unknownTexts == UnknownTexts::Refuse)
            entry.fail(cause);
    }

    QString hintFor(const QString &name, const QString &language, const TextIndex &index)
    {
        // A search takes milliseconds, and a file could have thousands of wrong lines.
        constexpr int kMostSearches = 20;
        const QString closest = ++m_searches <= kMostSearches ? index.closestTo(name) : QString();
        return (closest.isEmpty() ? QString() : "did you mean \"" + closest + "\"? ")
            + "'tactus-kiosk wording " + language
            + "' lists all texts; the shop's own words go in the menu or under [translations."
            + language + "]";
    }

    UnknownTexts m_unknownTexts;
    std::map<QString, TextIndex> m_indexes;
    Translations m_wording;
    int m_searches = 0;
};

} // namespace

Translations readWording(const tactus::Setting &tables, UnknownTexts unknownTexts)
{
    WordingReader reader(unknownTexts);
    for (const tactus::Setting &table : tables.entries())
        reader.readTable(table);
    return reader.wording();
}

} // namespace kiosk
