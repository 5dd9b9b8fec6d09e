#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/secret_entry.h>
#include <tactus/widgets/text_entry/keypad.h>

namespace tactus {

/// For a PIN, which it shows as dots and gives out only through `entered`. It forgets the digits
/// then, and when it is deactivated. While it is active, `isEnteringSecret` is true.
class TACTUS_EXPORT PinPad : public Keypad {
    Q_OBJECT

public:
    static constexpr int kMaxLength = 12;

    /// The last digit enters the PIN.
    explicit PinPad(int length = 4) : PinPad(length, length) { }
    /// Where the lengths differ, a key enters it.
    PinPad(int minLength, int maxLength);

    int digitCount() const { return int(m_digits.size()); }

    QString displayText() const override { return QStringLiteral("•").repeated(digitCount()); }
    void clear() override { setDigits({}); }

signals:
    void entered(const QString &pin);
    void digitCountChanged(int count);

protected:
    void enterDigits(const QString &digits) override;
    void eraseDigit() override { setDigits(m_digits.left(m_digits.size() - 1)); }
    void pressExtraKey() override;
    void submit() override;

    void paint(Painter &painter) const override;
    Semantics describe() const override;
    void onActivated() override;
    void onDeactivated() override;

private:
    bool hasFixedLength() const { return m_minLength == m_maxLength; }
    void setDigits(const QString &digits);

    int m_minLength;
    int m_maxLength;
    QString m_digits;
    std::optional<SecretEntry> m_secret;
};

} // namespace tactus
