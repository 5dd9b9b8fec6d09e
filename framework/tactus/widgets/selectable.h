#pragma once

#include <tactus/core/export.h>
#include <tactus/events/handlers.h>
#include <tactus/widgets/navigation.h>
#include <tactus/widgets/state_transition.h>

#include <QVarLengthArray>

namespace tactus {

/// The base of every control: it follows pointers and the selection, and shows its state.
///
/// The first pointer to press it owns it until that press ends. Other pointers, and the mouse's
/// other buttons, can neither press nor click it. A subclass that overrides a handler calls this
/// class's too.
class TACTUS_EXPORT Selectable : public Node,
                                 protected HoverHandler,
                                 protected PressHandler,
                                 protected SelectionHandler,
                                 protected NavigationHandler {
    Q_OBJECT

public:
    /// `face` is the part that it paints, and whose style times its transitions.
    explicit Selectable(Part face = "button");

    /// Its own flag is set, and no group disables it.
    bool isInteractable() const { return m_isInteractable && groupsAllow(&Group::interactable); }
    /// Active and interactable.
    bool canAct() const { return isActive() && isInteractable(); }
    /// Clearing the flag also deselects it.
    void setInteractable(bool interactable);

    /// The first that applies of Disabled, Pressed, Selected, Highlighted and Normal.
    State state() const;
    /// What it looks like. That leaves out a press whose finger has slid off, and the selection
    /// and hover while the window hides them.
    State shownState() const { return m_transition.target().state; }
    bool isPressed() const { return m_owner.has_value(); }
    bool isSelected() const { return m_isSelected; }
    void select();

    const Navigation &navigation() const { return m_navigation; }
    void setNavigation(const Navigation &navigation) { m_navigation = navigation; }

    /// All three kinds, unless this is set.
    void setTransitions(Transitions kinds) { m_transition.setKinds(kinds); }
    /// Arrives at once at the look that it is fading to, as a row does that is given another item.
    void finishTransition() { m_transition.jumpTo(m_transition.target()); }

signals:
    /// When `state()` has changed.
    void stateChanged(tactus::State state);

protected:
    Part face() const { return m_face; }
    /// To paint with: the style of `part` as far as the transition has come. Measure with `style`.
    Style look(Part part) const { return m_transition.look(part); }
    qreal checkedAmount() const { return m_transition.checkedAmount(); }
    void showChecked(bool checked);
    /// Looks pressed for a moment, as feedback for a key.
    void flashPressed();
    /// Whether `event` comes from the pointer that owns it.
    bool isOwner(const PointerEvent &event) const { return m_owner == event.id; }

    /// The owner has pressed it while it is interactable.
    virtual void onHoldStarted(PointerEvent & /*event*/) { }
    /// Once for each start: the owner lifted, slid off or was cancelled, a drag took over, or the
    /// widget was disabled, hidden or removed in any way.
    virtual void onHoldEnded() { }

    void paint(Painter &painter) const override;
    /// The focus ring, while the selection shows.
    void paintOverlay(Painter &painter) const override;
    void paintFocusRing(Painter &painter) const;
    QSizeF minimumSize() const override { return style(m_face).minSize; }
    QMarginsF padding() const override { return style(m_face).padding; }
    /// Fills in the state that all controls have.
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
    bool m_showsRing = false;
};

} // namespace tactus
