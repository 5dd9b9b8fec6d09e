#pragma once

#include <tactus/events/handlers.h>

namespace tactus {

class Key;
class SpareKeys;

/// What the number, money and PIN pads share: a display above twelve keys, which run left to right
/// in every language.
///
/// Hardware digits, Backspace and Delete go to the pad that was last used, or else to the first
/// that is active and not behind a dialog, unless the selected control takes them. Enter goes only
/// to a pad that was the last thing used.
class Keypad : public Node, private KeyHandler {
    Q_OBJECT

public:
    ~Keypad() override;

    /// What the display reads. Dots for a PIN.
    virtual QString displayText() const = 0;
    virtual void clear() = 0;

protected:
    Keypad();

    /// The key to the left of zero.
    Key &extraKey() const;

    /// One or more of 0 to 9.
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
    void onActivated() override;
    void onDeactivated() override;
    void onContextChanged() override { repaint(); }

private:
    void onKey(KeyEvent &event) override;
    /// Makes this the pad that hardware keys go to. False if that put it out of use.
    bool takeSelection();
    QSizeF sizeWithKeys(QSizeF key) const;
    qreal displayHeight() const;

    QList<Key *> m_keys;
    std::unique_ptr<SpareKeys> m_spareKeys;
};

} // namespace tactus
