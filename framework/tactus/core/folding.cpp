#include <tactus/core/folding.h>

#include <QRegularExpression>

namespace tactus {
namespace {

/// Returns what people type for a letter that their keyboard lacks, such as "ss" for "ß". It covers
/// letters that Unicode does not split into a base letter and an accent.
QStringView plainSpelling(const QChar &letter)
{
    static constexpr std::pair<char16_t, QStringView> spellings[]{
        {u'ß', u"ss"}, {u'æ', u"ae"}, {u'œ', u"oe"}, {u'ø', u"o"}, {u'ł', u"l"}, {u'đ', u"d"},
        {u'ı', u"i"},  {u'ة', u"ه"},  {u'ى', u"ي"},  {u'ـ', u""},  {u'’', u""},
    };
    for (const auto &[special, plain] : spellings) {
        if (letter == special)
            return plain;
    }
    return {&letter, 1};
}

} // namespace

QString cleanText(const QString &text)
{
    const auto isControl = [](QChar c) { return c.category() == QChar::Other_Control; };
    QString result = text.normalized(QString::NormalizationForm_C);
    if (std::any_of(result.cbegin(), result.cend(), isControl)) {
        static const QRegularExpression terminalColour(R"(\e\[[0-9;]*m)");
        result.remove(terminalColour);
        std::replace_if(result.begin(), result.end(), isControl, QChar(' '));
    }
    return std::move(result).simplified();
}

QString foldedWords(const QString &text)
{
    QString words = " ";
    for (const QChar &c : text.normalized(QString::NormalizationForm_KD).toCaseFolded()) {
        if (c.isMark() || c == '\'')
            continue;
        if (c.isDigit())
            words += QChar('0' + c.digitValue());
        else if (c.isLetter() || c.isSurrogate() || c == u'’')
            words += c.unicode() < 0x80 ? QStringView(&c, 1) : plainSpelling(c);
        else if (!words.endsWith(' '))
            words += ' ';
    }
    return words;
}

QString matchKey(const QString &text)
{
    return foldedWords(text).removeIf([](QChar c) { return !c.isLetterOrNumber(); });
}

} // namespace tactus
