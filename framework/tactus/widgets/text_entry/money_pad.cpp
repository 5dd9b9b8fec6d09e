#include <tactus/widgets/text_entry/money_pad.h>

#include <tactus/core/amount_text.h>
#include <tactus/core/language.h>
#include <tactus/widgets/text_entry/key.h>

namespace tactus {

MoneyPad::MoneyPad(QString symbol, int decimals)
    : MoneyPad([symbol = std::move(symbol), decimals](qint64 amount) {
          return formatAmount(amount, std::clamp(decimals, 0, 4), symbol, currentLocale());
      })
{
}

MoneyPad::MoneyPad(std::function<QString(qint64)> format) : m_format(std::move(format))
{
    extraKey().setCaption(QStringLiteral("00"));
}

void MoneyPad::setAmount(qint64 amount)
{
    if (!checkThread())
        return;
    noteValueSet();
    amount = std::clamp<qint64>(amount, 0, m_maximum);
    if (std::exchange(m_amount, amount) == amount)
        return;
    repaint();
    TACTUS_EMIT(amountChanged(amount));
}

void MoneyPad::setMaximum(qint64 maximum)
{
    if (!checkThread())
        return;
    const LimitChange change(*this);
    m_maximum = std::clamp<qint64>(maximum, 0, kLargestAmount);
    if (m_amount > m_maximum)
        setAmount(m_maximum);
}

void MoneyPad::enterDigits(const QString &digits)
{
    qint64 amount = isPreset() ? 0 : m_amount;
    for (const QChar digit : digits)
        amount = amount * 10 + digit.digitValue();
    if (amount <= m_maximum)
        setAmount(amount);
}

void MoneyPad::bindAmount(Source<qint64> source)
{
    bindInput(&MoneyPad::setAmount, std::move(source), &MoneyPad::amount, &MoneyPad::amountChanged);
}

} // namespace tactus
