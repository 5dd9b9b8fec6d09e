#pragma once

#include <tactus/core/export.h>
#include <tactus/events/focus_scope.h>
#include <tactus/events/handlers.h>

namespace tactus {

class Key;

/// What the number, money and PIN pads share: a display above twelve keys, which run left to right
/// in every language.
///
/// Hardware digits, Backspace and Delete go to the pad that was last used, or else to the first
/// that is active and not behind a dialog, unless the selected control takes them. Enter goes only
/// to a pad that was the last thing used.
class TACTUS_EXPORT Keypad : public Node, private KeyHandler, private FocusScope {
    Q_OBJECT

public:
    /// What the display reads. Dots for a PIN.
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

    /// `digits` is one or more of 0 to 9.
    virtual void enterDigits(const QString &digits) = 0;
    virtual void eraseDigit() = 0;
    virtual void pressExtraKey() = 0;
    virtual void submit() = 0;
    /// A hardware point or comma.
    virtual void enterPoint() { }

    QRectF displayRect() const;
    void paint(Painter &painter) const override;
    bool isSolid() const override { return true; }
    QSizeF measure(qreal maxWidth) const override;
    QSizeF minimumSize() const override;
    void arrange() override;
    Semantics describe() const override;
    void onContextChanged() override { repaint(); }

private:
    void onKey(KeyEvent &event) override;
    void onUnusedKey(KeyEvent &event) override { onKey(event); }
    /// Runs `edit`, which is what a key does to the value.
    void type(const std::function<void()> &edit);
    /// Makes this the pad that hardware keys go to. False if that put it out of use.
    bool takeSelection();
    QSizeF sizeWithKeys(QSizeF key) const;
    qreal displayHeight() const;

    QList<Key *> m_keys;
    bool m_isTyping = false;
    bool m_isPreset = false;
};

} // namespace tactus
