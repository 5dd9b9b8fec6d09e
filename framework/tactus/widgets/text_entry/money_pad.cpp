#include <tactus/widgets/text_entry/money_pad.h>

#include <tactus/widgets/text_entry/key.h>

#include <QLocale>

namespace tactus {
namespace {

QString formatAmount(const QString &symbol, int decimals, qint64 amount)
{
    // In integers throughout: a double would round large amounts.
    const QLocale locale;
    qint64 unit = 1;
    QString fraction;
    for (int place = 0; place < decimals; ++place, unit *= 10)
        fraction.prepend(locale.toString(amount / unit % 10));
    QString number = locale.toString(amount / unit);
    if (decimals > 0)
        number += locale.decimalPoint() + fraction;
    if (symbol.isEmpty())
        return number;
    const QString mark = QStringLiteral("¤");
    return locale.toCurrencyString(1, mark)
        .replace(locale.toString(1), number)
        .replace(mark, symbol);
}

} // namespace

MoneyPad::MoneyPad(QString symbol, int decimals)
    : MoneyPad(std::bind_front(formatAmount, std::move(symbol), std::clamp(decimals, 0, 4)))
{
}

MoneyPad::MoneyPad(std::function<QString(qint64)> format) : m_format(std::move(format))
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

} // namespace tactus
