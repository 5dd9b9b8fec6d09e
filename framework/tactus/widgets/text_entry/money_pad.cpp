#include <tactus/widgets/text_entry/money_pad.h>

#include <tactus/widgets/text_entry/key.h>

#include <QLocale>

namespace tactus {

MoneyPad::MoneyPad(QString symbol, int decimals)
    : m_symbol(std::move(symbol)), m_decimals(std::clamp(decimals, 0, 4))
{
    extraKey().setCaption(QStringLiteral("00"));
}

void MoneyPad::setAmount(qint64 amount)
{
    amount = std::clamp<qint64>(amount, 0, m_maximum);
    if (std::exchange(m_amount, amount) == amount)
        return;
    repaint();
    emit amountChanged(amount);
}

void MoneyPad::setMaximum(qint64 maximum)
{
    m_maximum = std::clamp<qint64>(maximum, 0, kLargestAmount);
    setAmount(m_amount);
}

void MoneyPad::enterDigits(const QString &digits)
{
    qint64 amount = m_amount;
    for (const QChar digit : digits)
        amount = amount * 10 + digit.digitValue();
    if (amount <= m_maximum)
        setAmount(amount);
}

QString MoneyPad::displayText() const
{
    // In integers throughout: a double would round large amounts.
    const QLocale locale;
    qint64 unit = 1;
    QString fraction;
    for (int place = 0; place < m_decimals; ++place, unit *= 10)
        fraction.prepend(locale.toString(m_amount / unit % 10));
    QString number = locale.toString(m_amount / unit);
    if (m_decimals > 0)
        number += locale.decimalPoint() + fraction;
    if (m_symbol.isEmpty())
        return number;
    const QString mark = QStringLiteral("¤");
    return locale.toCurrencyString(1, mark)
        .replace(locale.toString(1), number)
        .replace(mark, m_symbol);
}

} // namespace tactus
