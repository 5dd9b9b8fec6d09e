#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/text_entry/keypad.h>

namespace tactus {

/// A keypad for a quantity, a weight or a code. It keeps leading zeros.
class TACTUS_EXPORT NumberPad : public Keypad {
    Q_OBJECT
    Q_PROPERTY(QString text READ text WRITE setText NOTIFY textChanged)
    Q_PROPERTY(double value READ value WRITE setValue NOTIFY textChanged)

public:
    /// This is as many digits as a double can hold exactly.
    static constexpr int kMaxDigits = 15;

    /// If `decimals` is above zero, the pad has a decimal point key. Otherwise that key clears the
    /// pad.
    explicit NumberPad(int decimals = 0);

    /// The number as it was typed. Its decimal point is always ".", whatever the language.
    const QString &text() const { return m_text; }
    /// The first digit that the user types replaces this text. Returns false, and changes nothing,
    /// if the keys could not have entered it.
    bool setText(const QString &text);
    double value() const { return m_text.toDouble(); }
    /// Shows `value`, rounded to the pad's decimals. A value that the keys could not have entered,
    /// such as a negative one, clears the pad.
    void setValue(double value);
    void bindText(Source<QString> source);
    void bindValue(Source<double> source);
    /// Limits the total number of digits, before and after the point. A longer text is cleared.
    void setMaxDigits(int count);

    QString displayText() const override;
    void clear() override { setText({}); }

signals:
    void textChanged(const QString &text);
    /// Emitted when the user presses Enter, unless the pad is empty.
    void submitted(const QString &text);

protected:
    void enterDigits(const QString &digits) override;
    void eraseDigit() override { setText(m_text.left(m_text.size() - !m_hasStrayMark)); }
    void pressExtraKey() override;
    void enterPoint() override;
    void submit() override;
    void onContextChanged() override;

private:
    /// The text that the next key adds to.
    QString typedText() const { return isPreset() ? QString() : m_text; }
    bool allows(const QString &text) const;

    QString m_text;
    int m_decimals;
    int m_maxDigits = kMaxDigits;
    // A mark was typed that the number cannot have, so the pad no longer shows what was meant.
    bool m_hasStrayMark = false;
};

} // namespace tactus
