#pragma once

#include <tactus/core/export.h>
#include <tactus/events/focus_scope.h>
#include <tactus/events/handlers.h>

namespace tactus {

class Key;

/// The base class of NumberPad, MoneyPad and PinPad: a display above twelve keys. The keys run left
/// to right in every language. They are in four rows, or in three if four would not fit.
///
/// A pad also takes digits, Backspace and Delete from a hardware keyboard, unless the selected
/// control uses them. They go to the pad that was used last, or else to the first active pad that
/// is not behind a dialog. Enter goes to a pad only if it was the last control to be used.
class TACTUS_EXPORT Keypad : public Node, private KeyHandler, private FocusScope {
    Q_OBJECT

public:
    /// Returns the text in the pad's display. A PIN pad returns dots.
    virtual QString displayText() const = 0;
    virtual void clear() = 0;

protected:
    Keypad();

    /// The key to the left of zero.
    Key &extraKey() const;

    /// Call this from the value's setter. Unless a key caused the call, the value becomes a preset.
    void noteValueSet() { m_isPreset = !m_isTyping; }
    /// Whether the program set the value. The next digit then replaces it, as on a calculator.
    bool isPreset() const { return m_isPreset; }

    /// Appends to the value. `digits` holds one or more of the characters 0 to 9.
    virtual void enterDigits(const QString &digits) = 0;
    virtual void eraseDigit() = 0;
    virtual void pressExtraKey() = 0;
    virtual void submit() = 0;
    /// Called when a decimal point or a comma is typed on a hardware keyboard.
    virtual void enterPoint() { }

    QRectF displayRect() const;
    void paint(Painter &painter) const override;
    bool isSolid() const override { return true; }
    QSizeF measure(qreal maxWidth) const override;
    qreal measureSlack(qreal maxWidth) const override;
    QSizeF minimumSize() const override;
    void arrange() override;
    Semantics describe() const override;
    void onContextChanged() override { repaint(); }

private:
    void onKey(KeyEvent &event) override;
    void onUnusedKey(KeyEvent &event) override { onKey(event); }
    /// Runs `edit` as the user's typing, so that the new value does not count as a preset.
    void type(const std::function<void()> &edit);
    /// Selects this pad, so that hardware keys go to it. Returns false if a selection handler
    /// deactivated the pad.
    bool takeSelection();
    QSizeF sizeWithKeys(QSizeF key, QSize grid) const;
    qreal displayHeight() const;

    QList<Key *> m_keys;
    bool m_isTyping = false;
    bool m_isPreset = false;
};

} // namespace tactus
