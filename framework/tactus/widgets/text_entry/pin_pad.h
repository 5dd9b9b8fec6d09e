#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/secret_entry.h>
#include <tactus/widgets/text_entry/keypad.h>

namespace tactus {

/// A keypad for a PIN. It shows the digits as dots, and reveals them only through `entered`. It
/// forgets them when it emits that signal, and when it is deactivated. While it is active,
/// `isEnteringSecret` returns true for its scene.
class TACTUS_EXPORT PinPad : public Keypad {
    Q_OBJECT

public:
    static constexpr int kMaxLength = 12;

    /// Makes a pad for a PIN of fixed length. Typing the last digit submits the PIN.
    explicit PinPad(int length = 4) : PinPad(length, length) { }
    /// If the two lengths differ, the pad has a key that submits the PIN.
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
