#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/text_entry/keypad.h>

namespace tactus {

/// For a quantity, a weight or a code. Leading zeros are kept.
class TACTUS_EXPORT NumberPad : public Keypad {
    Q_OBJECT

public:
    /// As many as a double holds exactly.
    static constexpr int kMaxDigits = 15;

    /// With `decimals`, it has a key for the point; otherwise one that clears it.
    explicit NumberPad(int decimals = 0);

    /// Digits with at most one ".", in every language.
    const QString &text() const { return m_text; }
    /// The first digit that the user types replaces this text. Returns false, and changes nothing,
    /// if the keys could not have entered it.
    bool setText(const QString &text);
    double value() const { return m_text.toDouble(); }
    /// On both sides of the point together. Clears a text that has more.
    void setMaxDigits(int count);

    QString displayText() const override;
    void clear() override { setText({}); }

signals:
    void textChanged(const QString &text);
    /// Enter was pressed, and there is a number.
    void submitted(const QString &text);

protected:
    void enterDigits(const QString &digits) override { setText(typedText() + digits); }
    void eraseDigit() override { setText(m_text.left(m_text.size() - 1)); }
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
};

} // namespace tactus
