#include <tactus/widgets/text_entry/number_text.h>

#include <QRegularExpression>

namespace tactus {
namespace {

constexpr QChar kArabicGroupMark(0x066c);

/// Reduces the many forms of each sign and separator to one.
QString plainNumberText(const QString &text)
{
    QString plain;
    for (const QChar character : withAsciiDigits(text)) {
        if (character.isSpace() || QStringView(u"'’").contains(character)
            || character == kArabicGroupMark)
            plain += character.isSpace() ? u' ' : u'\'';
        else if (character == u'−')
            plain += u'-';
        else if (!QStringView(u"\u200e\u200f\u061c").contains(character))
            plain += character.decompositionTag() == QChar::Wide ? character.decomposition()
                                                                 : QString(character);
    }
    return plain.trimmed();
}

} // namespace

QString withAsciiDigits(const QString &text)
{
    return withLocalDigits(text, QLocale::c());
}

QString withLocalDigits(const QString &text, const QLocale &locale)
{
    QString result;
    for (const char32_t point : text.toUcs4()) {
        result += QChar::isDigit(point) ? locale.toString(QChar::digitValue(point))
                                        : QString::fromUcs4(&point, 1);
    }
    return result;
}

QString writeNumber(double value, int decimals, const QLocale &locale)
{
    QString text = QString::number(value, 'f', decimals);
    if (text.toDouble() == 0)
        text.remove(u'-');
    return withLocalDigits(text, locale).replace(u'.', locale.decimalPoint());
}

std::optional<ReadNumber> readNumber(const QString &text, int decimals, const QLocale &locale)
{
    // Groups have three digits, or two as in India, and all share one separator.
    static const QRegularExpression grouped(
        R"(^([-+]?)([1-9]\d{0,2}([., '])(?:\d{2,3}\3)*\d{3})(?:(?!\3)[.,٫](\d*))?$)");
    static const QRegularExpression ungrouped(R"(^([-+]?)(\d*)([.,٫]?)(\d*)$)");
    const QString plain = plainNumberText(text);
    const QRegularExpressionMatch withGroups = grouped.match(plain);
    QRegularExpressionMatch parts = ungrouped.match(plain);

    // Only a text such as "1,234" matches both.
    const bool isGroupMark = parts.captured(3) == locale.groupSeparator();
    if (!parts.hasMatch() || (withGroups.hasMatch() && isGroupMark)) {
        if (!withGroups.hasMatch() || (parts.hasMatch() && decimals >= 3))
            return std::nullopt;
        parts = withGroups;
    }

    const QString whole = parts.captured(2).remove(parts.captured(3));
    const QString fraction = parts.captured(4);
    // Zeros at the end are not counted as places, except in "1,000", which may be a thousand.
    auto places = int(fraction.size());
    while (fraction.size() != 3 && places > 0 && fraction[places - 1] == u'0')
        --places;
    if ((whole + fraction).isEmpty() || whole.size() + places > kMostNumberDigits)
        return std::nullopt;
    return ReadNumber{
        QString(parts.captured(1) + '0' + whole + '.' + fraction + '0').toDouble() + 0.0, places};
}

} // namespace tactus
