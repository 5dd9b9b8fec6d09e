#include <tactus/widgets/scrolling/scroll_keys.h>

#include <tactus/events/event_system.h>
#include <tactus/widgets/scrolling/axes.h>

#include <QLineF>

namespace tactus {

ScrollKeys::ScrollKeys(Scroller &scroller)
    : Selectable("scroller"), KeyHandler(&scroller), m_scroller(scroller)
{
    setHitTarget(false);
    setNavigation({.mode = Navigation::Mode::None}); // Navigation offers it only where needed.
}

ScrollKeys *ScrollKeys::of(const Node &node)
{
    const auto *scroller = qobject_cast<const Scroller *>(&node);
    return scroller ? scroller->m_keys : nullptr;
}

QPointF ScrollKeys::travelOf(Direction arrow)
{
    static constexpr std::array<QPointF, 4> kTravel{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    return kTravel.at(size_t(arrow));
}

bool ScrollKeys::hasMore(Direction arrow) const
{
    const QPointF way = m_scroller.directed(travelOf(arrow));
    const Qt::Orientation which = axes::nearest(way);
    const ScrollAxis &line = m_scroller.axis(which);
    const qreal step = axes::along(which, way) * m_scroller.stepLength();
    return line.bounded(line.destination() + step) == line.destination() + step;
}

Semantics ScrollKeys::describe() const
{
    if (!isSelected())
        return {};
    Semantics meaning = Selectable::describe();
    meaning.role = QAccessible::ScrollBar;
    meaning.name = tr("Scroll");
    meaning.state.focusable = true;
    return meaning;
}

void ScrollKeys::onActivated()
{
    if (const EventSystem *events = EventSystem::of(*this)) {
        m_watches = {
            connect(events, &EventSystem::selectionChanged, this, &ScrollKeys::revealSelection),
            connect(events, &EventSystem::cuesChanged, this, [this, events] {
                // A mouse that moves changes the cues too, and must scroll nothing.
                if (!events->cues().hover)
                    revealSelection();
            })};
    }
    Selectable::onActivated();
}

void ScrollKeys::onDeactivated()
{
    for (const QMetaObject::Connection &watch : m_watches)
        disconnect(watch);
    Selectable::onDeactivated();
}

void ScrollKeys::revealSelection()
{
    const EventSystem &events = *EventSystem::of(*this);
    if (events.selected() && events.cues().selection)
        m_scroller.ensureVisible(*events.selected(), Scroller::Motion::Animated);
}

std::vector<Selectable *> ScrollKeys::controlsInView() const
{
    scene()->sync();
    const QRectF view = sceneRect().adjusted(-0.5, -0.5, 0.5, 0.5);
    std::vector<Selectable *> controls = navigableWidgets(m_scroller.viewport());
    std::erase_if(controls, [&](const Node *node) { return !view.contains(node->sceneRect()); });
    return controls;
}

void ScrollKeys::onMove(MoveEvent &event)
{
    if (event.direction == Direction::Next || event.direction == Direction::Previous) {
        Selectable::onMove(event);
        return;
    }
    const QPointF way = travelOf(event.direction);
    const Qt::Orientation which = axes::nearest(way);
    const QPointF before = m_scroller.viewport().contentOffset();
    const qreal step = axes::along(which, m_scroller.directed(way)) * m_scroller.stepLength();
    const QPointer<ScrollKeys> alive(this);
    if (!m_scroller.scrollBy(which, step, Scroller::Motion::Instant)) {
        Selectable::onMove(event);
        return;
    }
    if (!alive || !isActive())
        return;
    const QRectF oldView = sceneRect().translated(before - m_scroller.viewport().contentOffset());
    for (Selectable *control : controlsInView()) {
        if (!oldView.contains(control->sceneRect())) {
            control->select();
            return;
        }
    }
}

void ScrollKeys::onKey(KeyEvent &event)
{
    EventSystem &events = *EventSystem::of(*this);
    const bool turnsPage = event.key == Qt::Key_PageUp || event.key == Qt::Key_PageDown;
    if (!turnsPage && event.key != Qt::Key_Home && event.key != Qt::Key_End)
        return;
    if (!events.isNavigationEnabled() || !canScroll())
        return;

    const Qt::Orientation which = m_scroller.maxOffset().y() > 0 ? Qt::Vertical : Qt::Horizontal;
    const ScrollAxis &line = m_scroller.axis(which);
    const bool goesBack = event.key == Qt::Key_PageUp || event.key == Qt::Key_Home;
    const qreal overlap = m_scroller.snap() == Scroller::Snap::None ? m_scroller.stepLength() : 0;
    const qreal distance =
        turnsPage ? std::max(line.viewport() - overlap, line.viewport() / 2) : line.maximum();
    const bool carriesSelection = events.cues().selection && events.selected();
    const QPointF spot = carriesSelection ? events.selected()->sceneRect().center() : QPointF();

    const QPointer<ScrollKeys> alive(this);
    const bool moved =
        m_scroller.scrollBy(which, goesBack ? -distance : distance, Scroller::Motion::Instant);
    event.used = moved || !turnsPage;
    if (!event.used || !carriesSelection || !alive || !isActive())
        return;
    const std::vector<Selectable *> controls = controlsInView();
    const auto distanceToSpot = [spot](const Node *control) {
        return QLineF(spot, control->sceneRect().center()).length();
    };
    if (controls.empty())
        select();
    else if (turnsPage)
        std::ranges::min(controls, {}, distanceToSpot)->select();
    else
        (goesBack ? controls.front() : controls.back())->select();
}

} // namespace tactus
