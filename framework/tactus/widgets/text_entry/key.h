#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/button.h>

namespace tactus {

/// A key of the on-screen keyboard or of a pad. It acts when its finger lifts, after any sibling
/// that was pressed earlier and is still held, so that overlapping fingers type in order.
///
/// What it types shows only in its caption and in `semantics().name`.
class TACTUS_EXPORT Key : public Selectable {
    Q_OBJECT

public:
    explicit Key(Part face) : Selectable(face) { }

    /// Shows the icon if there is one, or else the words. `name` is for `semantics()`.
    void setCaption(const QString &words, const QString &icon = {}, const Text &name = {});
    void setLit(bool lit) { showChecked(lit); }
    void setRepeat(std::optional<Button::AutoRepeat> repeat) { m_repeat = repeat; }
    void setHasLongPress(bool has) { m_hasLongPress = has; }

    bool perform(Semantics::Action action) override;

signals:
    void triggered();
    /// In place of `triggered`.
    void longPressed(int pointerId);
    /// Follows each `longPressed`: with where the finger lifted, or nothing if it was cancelled.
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
    /// The siblings whose press has yet to act, in the order of pressing.
    QList<Key *> waitingKeys() const;
    /// Has the keys that were pressed before this one act. False if that put this one out of use.
    bool takeTurn();
    bool isReleasedOn(const PointerEvent &event) const;

    QString m_words;
    QString m_icon;
    Text m_name;
    std::optional<Button::AutoRepeat> m_repeat;
    Timer m_holdTimer = makeTimer();
    int m_turn = 0; // Above zero while its press has yet to act.
    bool m_hasLongPress = false;
    bool m_isInLongPress = false;
};

} // namespace tactus
