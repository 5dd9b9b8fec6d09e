#include <tactus/widgets/selectable.h>

#include <tactus/events/event_system.h>
#include <tactus/events/navigation_search.h>

namespace tactus {
namespace {

constexpr Duration kFlashTime = 100ms;

EventSystem::Highlights highlightsFor(const Node &node)
{
    const EventSystem *events = EventSystem::of(node);
    return events ? events->highlights() : EventSystem::Highlights();
}

} // namespace

Selectable::Selectable(Part face)
    : HoverHandler(this),
      PressHandler(this),
      SelectionHandler(this),
      NavigationHandler(this),
      m_face(face),
      m_transition(*this, face)
{
}

void Selectable::setInteractable(bool interactable)
{
    if (!assign(m_isInteractable, interactable))
        return;
    EventSystem *events = EventSystem::of(*this);
    if (!interactable && events && events->selected() == this)
        events->select(nullptr);
    refresh();
}

State Selectable::state() const
{
    if (!isInteractable())
        return State::Disabled;
    if (m_owner)
        return State::Pressed;
    if (m_isSelected)
        return State::Selected;
    return m_pointersInside.isEmpty() ? State::Normal : State::Highlighted;
}

State Selectable::stateToShow() const
{
    if (!isInteractable())
        return State::Disabled;
    if ((m_owner && m_ownerIsInside) || m_flash.isRunning())
        return State::Pressed;
    if (showsSelection())
        return State::Selected;
    const bool hasMouse = m_pointersInside.contains(pointerIdOf(PointerButton::Left));
    return hasMouse && highlightsFor(*this).hover ? State::Highlighted : State::Normal;
}

bool Selectable::showsSelection() const
{
    return m_isSelected && highlightsFor(*this).selection;
}

void Selectable::refresh(bool atOnce)
{
    const StyleState shown{stateToShow(), m_isChecked};
    // A control that has not been shown yet has nothing to fade from, so it skips the transition.
    if (atOnce || !isActive() || isNewlyShown())
        m_transition.jumpTo(shown);
    else
        m_transition.runTo(shown);
    if (const bool ring = showsSelection(); std::exchange(m_showsRing, ring) != ring)
        repaint();

    if (m_isHeld && !(m_owner && m_ownerIsInside && isInteractable())) {
        m_isHeld = false;
        if (std::exchange(m_isHeldOnPurpose, false))
            TACTUS_EMIT(heldChanged(false));
        onHoldEnded();
    }
    if (const State now = state(); std::exchange(m_reportedState, now) != now)
        TACTUS_EMIT(stateChanged(now));
}

void Selectable::select()
{
    if (!checkThread())
        return;
    if (EventSystem *events = EventSystem::of(*this))
        events->select(this);
}

void Selectable::showChecked(bool checked)
{
    if (std::exchange(m_isChecked, checked) != checked)
        refresh();
}

void Selectable::flashPressed()
{
    m_flash.start(kFlashTime, [this] { refresh(); });
    refresh();
}

void Selectable::paint(Painter &painter) const
{
    painter.box(rect(), look(m_face));
}

void Selectable::paintOverlay(Painter &painter) const
{
    if (m_showsRing)
        paintFocusRing(painter);
}

void Selectable::paintFocusRing(Painter &painter) const
{
    // The ring has two colours, so that it shows on any background. It lies inside the control's
    // edge, so that it is never clipped.
    const qreal radius = style(m_face).box.radius;
    for (const Part part : {Part("focus/halo"), Part("focus")}) {
        BoxStyle ring = style(part).box;
        ring.radius = std::max(ring.radius, radius);
        painter.box(rect(), ring);
    }
}

Semantics Selectable::describe() const
{
    Semantics meaning{QAccessible::Client};
    meaning.state.disabled = !isInteractable();
    meaning.state.focusable = m_navigation.mode != Navigation::Mode::None;
    meaning.state.focused = m_isSelected;
    meaning.state.pressed = isPressed();
    return meaning;
}

void Selectable::onActivated()
{
    const EventSystem *events = EventSystem::of(*this);
    m_isSelected = events && events->selected() == this;
    refresh(true);
}

void Selectable::onDeactivated()
{
    m_owner.reset();
    m_pointersInside.clear();
    m_isSelected = false;
    refresh(true);
}

void Selectable::onEnter(PointerEvent &event)
{
    m_pointersInside.append(event.id);
    m_ownerIsInside |= isOwner(event);
    refresh();
}

void Selectable::onExit(PointerEvent &event)
{
    m_pointersInside.removeAll(event.id);
    // A control that is dragged, such as a slider, stays held wherever the finger strays.
    if (isOwner(event) && event.fullyExited && event.dragTarget != this)
        m_ownerIsInside = false;
    refresh();
}

void Selectable::onDown(PointerEvent &event)
{
    if (event.button != PointerButton::Left)
        return;
    const bool isTaken = m_owner && !isOwner(event);
    if (isTaken || !isInteractable())
        event.preventClick();
    if (isTaken)
        return;
    m_owner = event.id;
    m_ownerIsInside = true;

    const bool takesSelection =
        m_navigation.mode != Navigation::Mode::None && !nearestGroupWith(&Group::keepsSelection);
    if (takesSelection && isInteractable())
        select();
    refresh();
    if (isOwner(event) && isInteractable()) {
        m_isHeld = true;
        const bool isBounce = !event.canClick;
        onHoldStarted(event);
        if (m_isHeld && !isBounce && !std::exchange(m_isHeldOnPurpose, true))
            TACTUS_EMIT(heldChanged(true));
    }
}

void Selectable::onUp(PointerEvent &event)
{
    if (isOwner(event)) {
        m_owner.reset();
        refresh();
    }
}

void Selectable::onSelect(Event &)
{
    m_isSelected = true;
    refresh();
}

void Selectable::onDeselect(Event &)
{
    m_isSelected = false;
    refresh();
}

void Selectable::onMove(MoveEvent &event)
{
    using Mode = Navigation::Mode;
    const Direction direction = event.direction;
    if (isTab(direction) || m_navigation.mode == Mode::Automatic) {
        moveSelectionTo(findNeighbour(*this, direction));
    } else if (m_navigation.mode == Mode::Explicit) {
        const std::array links{m_navigation.left, m_navigation.right, m_navigation.up,
                               m_navigation.down};
        moveSelectionTo(links[size_t(direction)]);
    } else if (m_navigation.mode
               == (axisOf(direction) == Qt::Horizontal ? Mode::Horizontal : Mode::Vertical)) {
        moveSelectionTo(findNeighbour(*this, direction, m_navigation.wraps));
    }
}

void Selectable::moveSelectionTo(Node *destination)
{
    if (destination && destination->isActive())
        EventSystem::of(*destination)->select(destination);
}

bool Selectable::isTabStop() const
{
    return m_navigation.mode != Navigation::Mode::None && isInteractable();
}

void Selectable::bindInteractable(Source<bool> source)
{
    bindSetter(&Selectable::setInteractable, std::move(source));
}

} // namespace tactus
