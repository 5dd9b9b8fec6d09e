#include <tactus/pos/gs1.h>

#include <tactus/pos/gtin.h>

#include <QRegularExpression>
#include <QUrl>

namespace tactus {
namespace {

constexpr QChar kGroupSeparator{0x1d};
constexpr qsizetype kMaxValueLength = 90;

/// Gives the lengths of an element's identifier and value, for identifiers whose first two digits
/// are from `first` to `last`.
struct ElementShape {
    int first;
    int last;
    int identifierLength;
    int valueLength; ///< It is zero if the value runs up to the next separator.
};

const ElementShape *shapeOf(QStringView element)
{
    static constexpr ElementShape shapes[]{
        {0, 0, 2, 18},  {1, 3, 2, 14},  {10, 10, 2, 0},  {11, 19, 2, 6}, {20, 20, 2, 2},
        {21, 22, 2, 0}, {23, 25, 3, 0}, {30, 30, 2, 0},  {31, 36, 4, 6}, {37, 37, 2, 0},
        {39, 39, 4, 0}, {40, 40, 3, 0}, {41, 41, 3, 13}, {42, 42, 3, 0}, {43, 43, 4, 0},
        {70, 70, 4, 0}, {71, 71, 3, 0}, {72, 72, 4, 0},  {80, 82, 4, 0}, {90, 99, 2, 0},
    };
    if (element.size() < 2 || !isAllDigits(element.first(2)))
        return nullptr;
    const int prefix = element.first(2).toInt();
    for (const ElementShape &shape : shapes) {
        if (prefix >= shape.first && prefix <= shape.last)
            return &shape;
    }
    return nullptr;
}

/// Adds one element. It returns false if the element is malformed, or contradicts an earlier one.
bool addElement(Gs1Elements &elements, const QString &identifier, const QString &value)
{
    const ElementShape *shape = shapeOf(identifier);
    if (!shape || identifier.size() != shape->identifierLength || !isAllDigits(identifier))
        return false;
    const auto isPrintable = [](QChar c) { return c >= ' ' && c <= '~'; };
    const bool fits = shape->valueLength > 0
        ? value.size() == shape->valueLength && isAllDigits(value)
        : !value.isEmpty() && value.size() <= kMaxValueLength
            && std::all_of(value.begin(), value.end(), isPrintable);
    if (!fits || elements.value(identifier, value) != value)
        return false;
    const bool hasCheckDigit = shape->valueLength >= 13;
    if (hasCheckDigit && gtinCheckDigit(value.chopped(1)) != value.back().digitValue())
        return false;
    elements.insert(identifier, value);
    return true;
}

Gs1Elements parseBracketed(const QString &text)
{
    static const QRegularExpression element(R"(\G\((\d{2,4})\)(.*?)(?=\(\d{2,4}\)|\z))");
    Gs1Elements elements;
    qsizetype end = 0;
    for (const QRegularExpressionMatch &match : element.globalMatch(text)) {
        if (!addElement(elements, match.captured(1), match.captured(2).trimmed()))
            return {};
        end = match.capturedEnd();
    }
    return end == text.size() ? elements : Gs1Elements();
}

QString percentDecoded(const QString &text)
{
    return QUrl::fromPercentEncoding(text.toUtf8());
}

} // namespace

Gs1Elements parseGs1Elements(const QString &text)
{
    if (text.size() > kMaxBarcodeLength)
        return {};
    if (text.startsWith('('))
        return parseBracketed(QString(text).remove(kGroupSeparator));
    Gs1Elements elements;
    for (QString rest : text.split(kGroupSeparator, Qt::SkipEmptyParts)) {
        while (!rest.isEmpty()) {
            const ElementShape *shape = shapeOf(rest);
            if (!shape)
                return {};
            const QString value =
                rest.mid(shape->identifierLength, shape->valueLength > 0 ? shape->valueLength : -1);
            if (!addElement(elements, rest.left(shape->identifierLength), value))
                return {};
            rest.remove(0, shape->identifierLength + value.size());
        }
    }
    return elements;
}

Gs1Elements parseGs1DigitalLink(const QString &text)
{
    static const QRegularExpression link(
        R"(^https?://[^/?#]+(?:/[^/?#]*)*?/(?:01|gtin)/(\d{8}|\d{12,14}))"
        R"(((?:/[^/?#]+/[^/?#]+)*)/?(?:\?([^#]*))?(?:#.*)?\z)",
        QRegularExpression::CaseInsensitiveOption);
    if (text.size() > kMaxBarcodeLength)
        return {};
    const QRegularExpressionMatch match = link.match(text);
    Gs1Elements elements;
    if (!addElement(elements, "01", toGtin14(match.captured(1))))
        return {};

    // The first versions of the standard allowed these names in place of numbers.
    static const QMap<QString, QString> names{{"cpv", "22"}, {"lot", "10"}, {"ser", "21"}};
    const QStringList path = match.captured(2).split('/', Qt::SkipEmptyParts);
    for (qsizetype at = 0; at + 1 < path.size(); at += 2) {
        if (!addElement(elements, names.value(path[at], path[at]), percentDecoded(path[at + 1])))
            return {};
    }
    // A query may also have keys that are not GS1's, and those are never numbers.
    for (const QString &pair : match.captured(3).replace(';', '&').split('&')) {
        const QString key = percentDecoded(pair.section('=', 0, 0));
        if (isAllDigits(key) && !addElement(elements, key, percentDecoded(pair.section('=', 1))))
            return {};
    }
    return elements;
}

} // namespace tactus
