#include <catalog/translations.h>

#include <QLocale>
#include <QRegularExpression>

namespace kiosk {

QString Translations::languageCode(const QString &code)
{
    static const QRegularExpression form("^([A-Za-z]{2,3})(?:[-_]([A-Za-z]{2}))?$");
    const QRegularExpressionMatch match = form.match(code.trimmed());
    QString language = match.captured(1).toLower();
    const QString territory = match.captured(2).toUpper();
    if (QLocale::codeToLanguage(language) == QLocale::AnyLanguage)
        return {};
    if (territory.isEmpty())
        return language;
    const bool isKnown = QLocale::codeToTerritory(territory) != QLocale::AnyTerritory;
    return isKnown ? language + '_' + territory : QString();
}

bool Translations::add(const QString &language, const QString &text, const QString &translation)
{
    if (text.isEmpty() || translation.isEmpty())
        return true;
    QString &known = m_texts[language][text];
    if (known.isEmpty())
        known = translation;
    return known == translation;
}

void Translations::merge(const Translations &other)
{
    for (auto each = other.m_texts.begin(); each != other.m_texts.end(); ++each)
        m_texts[each.key()].insert(each.value());
}

QStringList Translations::languages() const
{
    QStringList codes = m_texts.keys();
    codes.sort();
    return codes;
}

QString Translations::find(const QString &text, const QString &language) const
{
    const QString general = m_texts.value(language.section('_', 0, 0)).value(text);
    return m_texts.value(language).value(text, general);
}

QString Translations::translate(const QString &text, const QString &language) const
{
    const QString found = find(text, language);
    return found.isNull() ? text : found;
}

QStringList Translations::allOf(const QString &text) const
{
    QStringList all;
    for (const QHash<QString, QString> &texts : m_texts) {
        if (const auto found = texts.find(text); found != texts.end())
            all << *found;
    }
    return all;
}

QStringList Translations::allIn(const QString &language) const
{
    QHash<QString, QString> texts = m_texts.value(language.section('_', 0, 0));
    texts.insert(m_texts.value(language));
    QStringList all = texts.values();
    all.sort();
    return all;
}

} // namespace kiosk
