#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/text_entry/keypad.h>

namespace tactus {

/// For an amount in minor units. Digits fill from the right: 1, 2, 5 reads 1.25.
class TACTUS_EXPORT MoneyPad : public Keypad {
    Q_OBJECT

public:
    static constexpr qint64 kLargestAmount = 999'999'999'999'999;

    /// `decimals` is the currency's, from 0 to 4: 0 for yen, 2 for euros, 3 for dinars. The default
    /// QLocale gives the separators and the place of `symbol`.
    explicit MoneyPad(QString symbol = {}, int decimals = 2);
    /// For an application that writes its prices in a way of its own.
    explicit MoneyPad(std::function<QString(qint64 amount)> format);

    qint64 amount() const { return m_amount; }
    /// The amount is limited to the range from zero to the maximum. The first digit that the user
    /// types replaces it.
    void setAmount(qint64 amount);
    /// A key that would go beyond it does nothing. At first 999,999,999.
    void setMaximum(qint64 maximum);

    QString displayText() const override { return m_format(m_amount); }
    void clear() override { setAmount(0); }

signals:
    void amountChanged(qint64 amount);
    /// Enter was pressed.
    void submitted(qint64 amount);

protected:
    void enterDigits(const QString &digits) override;
    void eraseDigit() override { setAmount(m_amount / 10); }
    void pressExtraKey() override { enterDigits(QStringLiteral("00")); }
    void submit() override { emit submitted(m_amount); }

private:
    std::function<QString(qint64)> m_format;
    qint64 m_amount = 0;
    qint64 m_maximum = 999'999'999;
};

} // namespace tactus
