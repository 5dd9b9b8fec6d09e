#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/text_entry/keypad.h>

namespace tactus {

/// A keypad for an amount of money, held in minor units such as cents. Digits fill in from the
/// right, so typing 1, 2, 5 gives 1.25.
class TACTUS_EXPORT MoneyPad : public Keypad {
    Q_OBJECT
    Q_PROPERTY(qint64 amount READ amount WRITE setAmount NOTIFY amountChanged)

public:
    static constexpr qint64 kLargestAmount = 999'999'999'999'999;

    /// `decimals` is the currency's number of decimal places, from 0 to 4: 0 for yen, 2 for euros
    /// and 3 for dinars. The default QLocale decides the separators and the position of `symbol`.
    explicit MoneyPad(QString symbol = {}, int decimals = 2);
    /// Use this constructor if your application formats prices in its own way.
    explicit MoneyPad(std::function<QString(qint64 amount)> format);

    qint64 amount() const { return m_amount; }
    /// The amount is limited to the range from zero to the maximum. The first digit that the user
    /// types replaces it.
    void setAmount(qint64 amount);
    void bindAmount(Source<qint64> source);
    /// Sets the largest amount. A key that would exceed it does nothing. The default is
    /// 999,999,999.
    void setMaximum(qint64 maximum);

    QString displayText() const override { return m_format(m_amount); }
    void clear() override { setAmount(0); }

signals:
    void amountChanged(qint64 amount);
    /// Emitted when the user presses Enter.
    void submitted(qint64 amount);

protected:
    void enterDigits(const QString &digits) override;
    void eraseDigit() override { setAmount(m_amount / 10); }
    void pressExtraKey() override { enterDigits(QStringLiteral("00")); }
    void submit() override
    {
        runAction([&] { emit submitted(m_amount); });
    }

private:
    std::function<QString(qint64)> m_format;
    qint64 m_amount = 0;
    qint64 m_maximum = 999'999'999;
};

} // namespace tactus
