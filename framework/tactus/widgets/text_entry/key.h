#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/button.h>

namespace tactus {

/// A key of the on-screen keyboard or of a keypad. It triggers when its finger lifts. Sibling keys
/// that were pressed earlier and are still held trigger first, so that fast typing with overlapping
/// fingers comes out in order.
///
/// The key exposes what it types only through its caption and `semantics().name`.
class TACTUS_EXPORT Key : public Selectable {
    Q_OBJECT

public:
    explicit Key(Part face) : Selectable(face) { }

    /// The key shows `icon` if there is one, and `words` otherwise. `name` is its accessible name.
    void setCaption(const QString &words, const QString &icon = {}, const Text &name = {});
    void setLit(bool lit) { showChecked(lit); }
    void setRepeat(std::optional<Button::AutoRepeat> repeat) { m_repeat = repeat; }
    void setHasLongPress(bool has) { m_hasLongPress = has; }

    bool perform(Semantics::Action action) override;

signals:
    void triggered();
    /// Emitted instead of `triggered` when the key is held, if `setHasLongPress` is on.
    void longPressed(int pointerId);
    /// Emitted once after each `longPressed`. `scenePoint` is where the finger lifted, or
    /// std::nullopt if the press was cancelled.
    void longPressEnded(std::optional<QPointF> scenePoint);

protected:
    void paint(Painter &painter) const override;
    Semantics describe() const override;

    void onHoldStarted(PointerEvent &event) override;
    void onHoldEnded() override { m_holdTimer.stop(); }
    void onUp(PointerEvent &event) override;
    void onSubmit(Event &event) override;
    void onDeactivated() override;

private:
    /// Returns the sibling keys that are pressed but have not triggered yet, oldest press first.
    QList<Key *> waitingKeys() const;
    /// Triggers the keys that were pressed before this one. Returns false if their handlers
    /// disabled or removed this key.
    bool letEarlierKeysAct();
    bool isReleasedOn(const PointerEvent &event) const;

    QString m_words;
    QString m_icon;
    Text m_name;
    std::optional<Button::AutoRepeat> m_repeat;
    Timer m_holdTimer = makeTimer();
    // The key's place in the order of pressing, or 0 if it is not waiting to trigger.
    int m_turn = 0;
    bool m_hasLongPress = false;
    bool m_isInLongPress = false;
};

} // namespace tactus
