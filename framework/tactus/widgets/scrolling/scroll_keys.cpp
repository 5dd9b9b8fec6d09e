#include <tactus/widgets/scrolling/scroll_keys.h>

#include <tactus/events/event_system.h>
#include <tactus/events/navigation_search.h>
#include <tactus/widgets/scrolling/axes.h>

#include <QLineF>

namespace tactus {

ScrollKeys::ScrollKeys(Scroller &scroller)
    : Selectable("scroller"), KeyHandler(&scroller), FocusScope(&scroller), m_scroller(scroller)
{
    setHitTarget(false);
    // This node is selected only through `standIn()`, and never as an ordinary tab stop.
    setNavigation({.mode = Navigation::Mode::None});
}

void ScrollKeys::reveal(const Node &node)
{
    m_scroller.ensureVisible(node, Scroller::Motion::Animated);
}

void ScrollKeys::prepareMove(const Node *from, Direction direction)
{
    m_scroller.prepareMove(from, direction);
}

Node *ScrollKeys::standIn() const
{
    return canScroll() ? const_cast<ScrollKeys *>(this) : nullptr;
}

bool ScrollKeys::hasMoreTowards(Direction arrow) const
{
    const QPointF way = m_scroller.directed(stepOf(arrow));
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

std::vector<Node *> ScrollKeys::controlsInView() const
{
    const QRectF view = sceneRect().adjusted(-0.5, -0.5, 0.5, 0.5);
    std::vector<Node *> controls = tabStopsIn(m_scroller.viewport());
    std::erase_if(controls, [&](const Node *node) { return !view.contains(node->sceneRect()); });
    return controls;
}

void ScrollKeys::onMove(MoveEvent &event)
{
    const Direction direction = event.direction;
    const QPointF before = m_scroller.viewport().contentOffset();
    const auto scrollOneStep = [&] {
        const qreal way = axes::along(axisOf(direction), m_scroller.directed(stepOf(direction)));
        return m_scroller.scrollBy(axisOf(direction), way * m_scroller.stepLength(),
                                   Scroller::Motion::Instant);
    };
    if (isTab(direction) || !scrollOneStep()) {
        moveSelectionTo(findNeighbour(*this, direction));
        return;
    }
    m_selectAfterScroll.schedule([this, before] {
        const QRectF oldView =
            sceneRect().translated(before - m_scroller.viewport().contentOffset());
        const std::vector<Node *> controls = controlsInView();
        const auto isNew = [&](const Node *control) {
            return !oldView.contains(control->sceneRect());
        };
        if (const auto found = std::ranges::find_if(controls, isNew); found != controls.end())
            moveSelectionTo(*found);
    });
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
    const bool carriesSelection = events.highlights().selection && events.selected();
    const QPointF spot = carriesSelection ? events.selected()->sceneRect().center() : QPointF();

    const bool moved =
        m_scroller.scrollBy(which, goesBack ? -distance : distance, Scroller::Motion::Instant);
    event.used = moved || !turnsPage;
    if (!event.used || !carriesSelection)
        return;
    m_selectAfterScroll.schedule([this, spot, turnsPage, goesBack] {
        const std::vector<Node *> controls = controlsInView();
        const auto distanceToSpot = [spot](const Node *control) {
            return QLineF(spot, control->sceneRect().center()).length();
        };
        if (controls.empty())
            select();
        else if (turnsPage)
            moveSelectionTo(std::ranges::min(controls, {}, distanceToSpot));
        else
            moveSelectionTo(goesBack ? controls.front() : controls.back());
    });
}

} // namespace tactus
