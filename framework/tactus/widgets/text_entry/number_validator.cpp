#include <tactus/widgets/text_entry/number_validator.h>

#include <tactus/widgets/text_entry/number_text.h>

#include <QValidator>

namespace tactus {
namespace {

class MagnitudeValidator : public QValidator {
public:
    explicit MagnitudeValidator(const QValidator &judge)
        : QValidator(const_cast<QValidator *>(&judge)), m_judge(judge)
    {
    }

    State validate(QString &text, int &caret) const override
    {
        const QLocale locale = m_judge.locale();
        const State verdict = m_judge.validate(text, caret);
        const std::optional<ReadNumber> number = read(text);
        if (verdict == Acceptable && text.contains(locale.groupSeparator()))
            return number && number->value == locale.toDouble(text) ? Acceptable : Intermediate;
        // If a mark were refused, the digits after it would join those before it.
        const bool isOneDecimalTooMany = decimals() > 0 && text.count(locale.decimalPoint()) == 1;
        const bool hasMark = text.contains(u'.') || text.contains(u',');
        return verdict == Invalid && number && hasMark && !isOneDecimalTooMany ? Intermediate
                                                                               : verdict;
    }

    void fixup(QString &text) const override
    {
        if (const std::optional<ReadNumber> number = read(text))
            text = writeNumber(number->value, number->decimals, m_judge.locale());
    }

private:
    int decimals() const
    {
        const auto *fractions = qobject_cast<const QDoubleValidator *>(&m_judge);
        if (!fractions)
            return 0;
        return fractions->decimals() < 0 ? kMostNumberDigits : fractions->decimals();
    }

    std::optional<ReadNumber> read(const QString &text) const
    {
        return readNumber(text, decimals(), m_judge.locale());
    }

    const QValidator &m_judge;
};

} // namespace

const QValidator *keepingMagnitude(const QValidator *validator)
{
    if (!qobject_cast<const QIntValidator *>(validator)
        && !qobject_cast<const QDoubleValidator *>(validator))
        return validator;
    for (const QObject *child : validator->children()) {
        if (const auto *known = dynamic_cast<const MagnitudeValidator *>(child))
            return known;
    }
    return new MagnitudeValidator(*validator);
}

} // namespace tactus
