#include <tactus/pos/barcode.h>

#include <tactus/pos/gtin.h>

#include <QRegularExpression>

namespace tactus {
namespace {

constexpr int kDecimalsOfAKilogram = 3;

/// Converts `digits`, which has `decimals` decimal places, to a number with `wanted` places. It
/// returns std::nullopt if that would need rounding or could overflow.
std::optional<qint64> rescaled(const QString &digits, int decimals, int wanted)
{
    if (!isAllDigits(digits) || digits.size() + wanted > 18)
        return std::nullopt;
    qint64 value = digits.toLongLong();
    for (; decimals < wanted; ++decimals)
        value *= 10;
    for (; decimals > wanted; --decimals, value /= 10) {
        if (value % 10 != 0)
            return std::nullopt;
    }
    return value;
}

void setPrice(Barcode &barcode, const QString &digits, int decimals, const Currency &currency)
{
    const std::optional<qint64> minor = rescaled(digits, decimals, currency.decimals);
    if (minor && Money{*minor} <= kMaxPrice)
        barcode.price = Money{*minor};
}

/// Computes GS1's check digit for a price or weight of four or five digits.
int verifierOf(const QString &value)
{
    // GS1 weights a digit by multiplying it, and then adding or subtracting the tens digit of the
    // product.
    const auto weighted = [&](int place, int factor, int tens) {
        const int product = value[place].digitValue() * factor;
        return (product + tens * (product / 10)) % 10;
    };
    if (value.size() == 4) {
        return 3
            * (weighted(0, 2, -1) + weighted(1, 2, -1) + weighted(2, 3, 0) + weighted(3, 5, -1))
            % 10;
    }
    const int sum = weighted(0, 5, 1) + weighted(1, 2, -1) + weighted(2, 5, -1) + weighted(3, 5, 1)
        + weighted(4, 2, -1);
    // Entry n is the digit for which GS1's weighting "5 minus" gives n.
    const QString digitsByWeight = "0975318642";
    return digitsByWeight[(10 - sum % 10) % 10].digitValue();
}

/// Reads the item code and the price or weight from the 13 digits of `ean`. It returns false if
/// they do not match the pattern.
bool readByPattern(Barcode &barcode, const QString &ean, const BarcodePattern &pattern,
                   const Currency &currency)
{
    QMap<QChar, QString> fields;
    for (qsizetype place = 0; place < ean.size(); ++place) {
        const QChar role = pattern.digits()[place];
        if (role.isDigit() && role != ean[place])
            return false;
        fields[role] += ean[place];
    }
    barcode.isVariableMeasure = true;
    barcode.itemCode = fields.value('I');
    const QString value = fields.value('P') + fields.value('W');
    if (fields.contains('V') && fields.value('V').toInt() != verifierOf(value))
        return true;
    if (fields.contains('P')) {
        setPrice(barcode, value, pattern.decimals().value_or(currency.decimals), currency);
    } else {
        barcode.grams = rescaled(value, pattern.decimals().value_or(kDecimalsOfAKilogram),
                                 kDecimalsOfAKilogram);
    }
    return true;
}

void readMeasures(Barcode &barcode, const Currency &currency)
{
    // These application identifiers give a count, a trade measure, an amount to pay, or a price per
    // unit.
    static const QRegularExpression measure(R"(^(?:30|3[1256]\d\d|39[0-35]\d|8005)$)");
    for (const auto &[identifier, value] : barcode.elements.asKeyValueRange()) {
        if (identifier.contains(measure))
            barcode.isVariableMeasure = true;
        const int decimals = identifier.back().digitValue();
        if (identifier.startsWith(u"310"))
            barcode.grams = rescaled(value, decimals, kDecimalsOfAKilogram);
        else if (identifier.startsWith(u"392"))
            setPrice(barcode, value, decimals, currency);
    }
}

/// Returns whether a batch or serial number seems to contain a weight or a price. That happens when
/// a scanner in keyboard mode drops the GS separator between them.
bool mayHideAMeasure(const Barcode &barcode)
{
    static const QRegularExpression measure(R"(.(?:3[12]0[0-3]\d{6}|392[0-3]\d{2,6}$))");
    return !barcode.text.contains(QChar(0x1d)) && !barcode.text.startsWith('(')
        && (barcode.elements.value("10").contains(measure)
            || barcode.elements.value("21").contains(measure));
}

void readElements(Barcode &barcode, const Currency &currency)
{
    static const QStringList gs1Symbologies{"C1", "e0", "d2", "Q3", "J1"};
    static const QRegularExpression start(R"(^(?:\x1d|\(|01\d{14})|\x1d)");
    if (gs1Symbologies.contains(barcode.symbology) || barcode.text.contains(start)) {
        barcode.elements = parseGs1Elements(barcode.text);
        barcode.isVariableMeasure = mayHideAMeasure(barcode);
    }
    if (barcode.elements.isEmpty())
        barcode.elements = parseGs1DigitalLink(barcode.text);
    if (barcode.elements.contains("01"))
        barcode.gtins << barcode.elements.value("01");
    readMeasures(barcode, currency);
}

void readDigits(Barcode &barcode)
{
    static const QRegularExpression parted(R"(^(\d{8}|\d{12,13})(?:[ +-]|\]E[12])(\d\d|\d{5})$)");
    if (const QRegularExpressionMatch match = parted.match(barcode.text); match.hasMatch()) {
        barcode.gtins = gtinsOf(match.captured(1));
        barcode.addOn = barcode.gtins.isEmpty() ? QString() : match.captured(2);
        return;
    }
    const QString &digits = barcode.text;
    if (!isAllDigits(digits))
        return;
    // The prefix E4 means EAN-8, so these eight digits cannot be a UPC-E.
    if (barcode.symbology == u"E4")
        barcode.gtins = gtinsOf(toGtin14(digits));
    // The prefix E3 means that an add-on follows, which the loop below handles.
    else if (barcode.symbology != u"E3")
        barcode.gtins = gtinsOf(digits);
    // Thirteen valid digits are far more likely to be an EAN-13 than a UPC-E with a five-digit
    // add-on.
    if (digits.size() == 13 && !barcode.gtins.isEmpty())
        return;
    for (const int length : {2, 5}) {
        const QString main = digits.left(std::max<qsizetype>(digits.size() - length, 0));
        const bool isSymbol = main.size() == 8 || main.size() == 12 || main.size() == 13;
        const QStringList gtins = isSymbol ? gtinsOf(main) : QStringList();
        if (barcode.gtins.isEmpty() && !gtins.isEmpty())
            barcode.addOn = digits.right(length);
        barcode.gtins += gtins;
    }
}

} // namespace

std::optional<BarcodePattern> BarcodePattern::parse(const QString &pattern)
{
    static const QRegularExpression form(R"(^\d[\dIXV]*(P+(?:\.P*)?|W+(?:\.W*)?)[\dIXV]*C\z)");
    const QString upper = pattern.size() > 14 ? QString() : pattern.toUpper();
    const QString value = form.match(upper).captured(1);
    const QString digits = QString(upper).remove('.');
    const qsizetype valueLength = value.size() - value.count('.');
    const qsizetype mostVerifiers = valueLength == 4 || valueLength == 5 ? 1 : 0;
    if (value.isEmpty() || (digits.size() != 12 && digits.size() != 13) || !digits.contains('I')
        || digits.count('V') > mostVerifiers)
        return std::nullopt;
    BarcodePattern parsed;
    parsed.m_digits = digits.rightJustified(13, '0');
    if (value.contains('.'))
        parsed.m_decimals = int(value.section('.', 1).size());
    return parsed;
}

Barcode readBarcode(const QString &scan, const BarcodeRules &rules)
{
    static const QRegularExpression aimPrefix(R"(^\][A-Za-z][0-9A-Za-z])");
    Barcode barcode{scan.trimmed()};
    if (barcode.text.size() > kMaxBarcodeLength)
        return barcode;
    if (barcode.text.contains(aimPrefix)) {
        barcode.symbology = barcode.text.mid(1, 2);
        barcode.text.remove(0, 3);
    }
    readElements(barcode, rules.currency);
    if (barcode.elements.isEmpty())
        readDigits(barcode);

    // GS1 reserves a leading 9 in a 14-digit GTIN for goods that are sold by a variable measure.
    const QString gtin = barcode.gtins.value(0);
    if (gtin.startsWith('9') && barcode.gtins.size() == 1)
        barcode.isVariableMeasure = true;
    for (const BarcodePattern &pattern : rules.patterns) {
        if (gtin.startsWith('0') && readByPattern(barcode, gtin.mid(1), pattern, rules.currency))
            break;
    }
    return barcode;
}

} // namespace tactus
