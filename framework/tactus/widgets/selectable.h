#pragma once

#include <tactus/core/export.h>
#include <tactus/events/handlers.h>
#include <tactus/widgets/navigation.h>
#include <tactus/widgets/state_transition.h>

#include <QVarLengthArray>

namespace tactus {

/// The base class of every control. It tracks hover, presses and the keyboard selection, and shows
/// the resulting state.
///
/// The first pointer that presses a control owns it until that press ends. Other pointers, and
/// mouse buttons other than the left, can neither press nor click it. A subclass that overrides an
/// event handler must also call this class's version.
class TACTUS_EXPORT Selectable : public Node,
                                 protected HoverHandler,
                                 protected PressHandler,
                                 protected SelectionHandler,
                                 protected NavigationHandler {
    Q_OBJECT
    Q_PROPERTY(bool interactable READ isInteractable WRITE setInteractable NOTIFY stateChanged)
    Q_PROPERTY(bool held READ isHeld NOTIFY heldChanged)

public:
    /// `face` is the theme part that the control paints. Its style also sets the transition times.
    explicit Selectable(Part face = "button");

    /// Whether the control is enabled: its own flag is set, and no enclosing group disables it.
    bool isInteractable() const { return m_isInteractable && groupsAllow(&Group::interactable); }
    /// Whether the control can respond right now, which requires it to be active and interactable.
    bool canAct() const { return isActive() && isInteractable(); }
    /// Enables or disables the control. Disabling it also deselects it.
    void setInteractable(bool interactable);
    void bindInteractable(Source<bool> source);

    /// Returns the first state that applies, in the order Disabled, Pressed, Selected, Highlighted
    /// and Normal.
    State state() const;
    /// Returns the state that the control displays. Unlike `state()`, it ignores a press whose
    /// finger has slid off, and ignores selection and hover while the window does not show them.
    State shownState() const { return m_transition.target().state; }
    bool isPressed() const { return m_owner.has_value(); }
    /// Whether a finger or the mouse is holding the control down. A hold ends when the pointer
    /// lifts, slides off or is cancelled, and when the control is disabled, hidden or removed. A
    /// contact that bounces starts none.
    bool isHeld() const { return m_isHeldOnPurpose; }
    /// Calls `slot` with true as a hold starts and with false as it ends, for as long as `context`
    /// lives. Use it for a jog button.
    template <std::invocable<bool> Slot>
    void onHold(const QObject *context, Slot slot)
    {
        // The signal's argument is out of date if an earlier receiver has ended the hold.
        connect(this, &Selectable::heldChanged, context,
                [this, slot = std::move(slot)]() mutable { slot(isHeld()); });
    }
    bool isSelected() const { return m_isSelected; }
    void select();

    const Navigation &navigation() const { return m_navigation; }
    void setNavigation(const Navigation &navigation) { assign(m_navigation, navigation); }

    /// Sets which kinds of transition show a change of state. All three are on by default.
    void setTransitions(Transitions kinds) { m_transition.setKinds(kinds); }
    /// Skips to the end of a running transition. A list does this when it recycles a row.
    void finishTransition() { m_transition.jumpTo(m_transition.target()); }

signals:
    /// Emitted when `state()` changes.
    void stateChanged(tactus::State state);
    void heldChanged(bool isHeld);

protected:
    Part face() const { return m_face; }
    /// Returns the style of `part` at the current point of the transition. Use it for painting, and
    /// use `style` for measuring.
    Style look(Part part) const { return m_transition.look(part); }
    qreal checkedAmount() const { return m_transition.checkedAmount(); }
    void showChecked(bool checked);
    /// Shows the pressed look for a moment, as feedback for a key press.
    void flashPressed();
    /// Whether `event` comes from the pointer that is pressing this control.
    bool isOwner(const PointerEvent &event) const { return m_owner == event.id; }

    /// Called when the owning pointer presses the control, provided that it is interactable.
    virtual void onHoldStarted(PointerEvent & /*event*/) { }
    /// Called exactly once after each `onHoldStarted`. The pointer may have lifted, slid off or
    /// been cancelled, a drag may have taken over, or the control may have been disabled, hidden or
    /// removed.
    virtual void onHoldEnded() { }

    void paint(Painter &painter) const override;
    /// Paints the focus ring if the control is selected and the window shows the selection.
    void paintOverlay(Painter &painter) const override;
    void paintFocusRing(Painter &painter) const;
    QSizeF minimumSize() const override { return style(m_face).minSize; }
    QMarginsF padding() const override { return style(m_face).padding; }
    /// Fills in the state that is common to all controls, such as disabled and focused.
    Semantics describe() const override;

    void onActivated() override;
    void onDeactivated() override;
    void onContextChanged() override { refresh(); }

    void onEnter(PointerEvent &event) override;
    void onExit(PointerEvent &event) override;
    void onDown(PointerEvent &event) override;
    void onUp(PointerEvent &event) override;
    void onSelect(Event &event) override;
    void onDeselect(Event &event) override;
    void onMove(MoveEvent &event) override;
    bool isTabStop() const override;
    /// Selects `destination`, unless it is null or inactive.
    static void moveSelectionTo(Node *destination);

private:
    State stateToShow() const;
    bool showsSelection() const;
    void refresh(bool atOnce = false);

    Part m_face;
    Navigation m_navigation;
    StateTransition m_transition;
    Timer m_flash = makeTimer();
    QVarLengthArray<int, 4> m_pointersInside;
    std::optional<int> m_owner;
    State m_reportedState = State::Normal;
    bool m_isInteractable = true;
    bool m_isSelected = false;
    bool m_isChecked = false;
    bool m_ownerIsInside = false;
    bool m_isHeld = false;
    bool m_isHeldOnPurpose = false; ///< The hold did not come from a bounce.
    bool m_showsRing = false;
};

} // namespace tactus
