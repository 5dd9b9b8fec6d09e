// This file manages a scroller's offset and animation. Pointer input is in scroller_pointers.cpp.
#include <tactus/widgets/scrolling/scroller.h>

#include <tactus/scene/scene.h>
#include <tactus/widgets/scrolling/axes.h>
#include <tactus/widgets/scrolling/scroll_indicator.h>
#include <tactus/widgets/scrolling/scroll_keys.h>

namespace tactus {

class Scroller::Viewport : public Node {
public:
    explicit Viewport(Scroller &scroller) : m_scroller(scroller) { setClips(true); }

private:
    QSizeF measure(qreal) const override { return {0, 0}; }
    void arrange() override { m_scroller.onContentResized(); }

    Scroller &m_scroller;
};

Scroller::Scroller(Qt::Orientations orientations, std::unique_ptr<Node> header)
    : DragHandler(this), PressHandler(this), ScrollHandler(this), m_orientations(orientations)
{
    if (header)
        keepAsPart(adopt(std::move(header)));
    m_viewport = &addPart<Viewport>({}, *this);
    m_pinnedLayer = &addPart<Node>({.clips = true});
    m_indicator = &addPart<ScrollIndicator>({}, *this);
    addPart<ScrollKeys>({}, *this);
    updateShield();
}

Scroller *Scroller::around(const Node &node)
{
    for (Node *above = node.parentNode(); above; above = above->parentNode()) {
        if (auto *scroller = qobject_cast<Scroller *>(above))
            return scroller;
    }
    return nullptr;
}

void Scroller::setIndicator(Indicator indicator)
{
    if (!checkThread())
        return;
    m_indicatorMode = indicator;
    m_indicator->setVisible(indicator != Indicator::Never);
    m_indicator->repaint();
}

void Scroller::scrollTo(QPointF offset, Motion motion)
{
    if (!checkThread() || qIsNaN(offset.x()) || qIsNaN(offset.y()))
        return;
    m_request.cancel();
    if (!isActive())
        motion = Motion::Instant;
    // The content may have grown since the last layout.
    const bool isPastEnd = offset.x() > maxOffset().x() || offset.y() > maxOffset().y();
    const bool goesOn = !isActive() || (isPastEnd && scene()->needsLayout());
    // Whoever asks for the maximum wants the end, which may move as the last rows are measured.
    const auto endless = [](qreal wanted, qreal most) {
        return most > 0 && wanted == most ? kUnbounded : wanted;
    };
    const Goal goal = [to = QPointF(endless(offset.x(), maxOffset().x()),
                                    endless(offset.y(), maxOffset().y()))] { return to; };
    if (goesOn) {
        if (isActive() && !rect().isEmpty())
            estimateContentSize();
        continueAfterLayout([this, goal, motion] { scrollToGoal(goal, motion); });
    }
    scrollToGoal(goal, motion);
}

void Scroller::scrollToGoal(Goal goal, Motion motion)
{
    m_goal = std::move(goal);
    moveOffset(m_goal(), motion);
}

void Scroller::moveOffset(QPointF offset, Motion motion)
{
    for (const Qt::Orientation which : axes::kBoth) {
        if (motion == Motion::Animated)
            axis(which).springTo(axes::along(which, offset));
        else
            axis(which).jumpTo(axes::along(which, offset));
    }
    m_userMovedIt = false;
    follow();
}

void Scroller::ensureVisible(const Node &node, Motion motion)
{
    if (!checkThread() || !node.isActive() || !contains(&node))
        return;
    const bool isSettled = !scene()->needsLayout();
    if (isSettled || !node.rect().isEmpty())
        bringIntoView(node, motion);
    if (!isSettled) {
        continueAfterLayout([this, wanted = QPointer(&node), motion] {
            if (wanted && wanted->isActive() && contains(wanted))
                bringIntoView(*wanted, motion);
        });
    }
}

void Scroller::bringIntoView(const Node &node, Motion motion)
{
    QRectF area = node.sceneRect();
    for (Scroller *scroller = around(node); scroller; scroller = around(*scroller)) {
        const QTransform toScene = scroller->m_viewport->sceneTransform();
        const QPointF before = scroller->directed(scroller->offset());
        const QRectF inContent = toScene.inverted().mapRect(area).translated(before);
        if (scroller->m_viewport->contains(&node)) {
            scroller->reveal(scroller->mirrored(inContent), motion);
            const QPointF after = scroller->directed(scroller->destination());
            area = toScene.mapRect(inContent.translated(-after));
        }
    }
}

void Scroller::reveal(QRectF area, Motion motion)
{
    const QPointF target = offsetRevealing(area, destination());
    m_request.cancel();
    forgetGoal();
    if (target != destination() || motion == Motion::Instant)
        moveOffset(target, motion);
}

QPointF Scroller::offsetRevealing(QRectF area, QPointF from) const
{
    area = uncovered(area);
    QPointF target;
    for (const Qt::Orientation which : axes::kBoth) {
        const qreal room = axis(which).viewport();
        const qreal spare = std::max<qreal>(0, room - axes::along(which, area.size()));
        const qreal margin = m_snap == Snap::None ? std::min(style("scroller").gap, spare / 2) : 0;
        // If the area is larger than the view, its start is shown.
        const qreal start = axes::along(which, area.topLeft());
        const qreal latest = start - margin;
        const qreal earliest = start - spare + margin;
        qreal position = axes::along(which, from);
        if (position > latest)
            position = snapped(which, latest, -1);
        else if (position < earliest)
            position = std::min(snapped(which, earliest, 1), latest);
        target += axes::pointOn(which, axis(which).bounded(position));
    }
    return target;
}

Scroller::Stops Scroller::stopsAround(Qt::Orientation orientation, qreal position) const
{
    const ScrollAxis &line = axis(orientation);
    Stops stops{position, position};
    if (m_snap == Snap::Items) {
        stops = itemStops(orientation, position);
    } else if (m_snap == Snap::Pages && line.viewport() > 0) {
        stops.before = std::floor(position / line.viewport()) * line.viewport();
        stops.after = stops.before + line.viewport();
    }
    return {line.bounded(stops.before), line.bounded(stops.after)};
}

qreal Scroller::snapped(Qt::Orientation orientation, qreal position, qreal way) const
{
    position = axis(orientation).bounded(position);
    const auto [before, after] = stopsAround(orientation, position);
    const qreal back = position - before;
    const qreal on = after - position;
    const bool isThere = std::min(back, on) < 0.01;
    return (way == 0 || isThere ? back <= on : way < 0) ? before : after;
}

bool Scroller::scrollBy(Qt::Orientation orientation, qreal distance, Motion motion)
{
    const ScrollAxis &line = axis(orientation);
    if (!line.canMove(distance))
        return false;
    const qreal from = line.destination();
    qreal to = snapped(orientation, from + distance, -distance);
    if ((to - from) * distance <= 0)
        to = snapped(orientation, from + distance, distance);
    m_indicator->light();
    m_request.cancel();
    const QPointF target = destination() + axes::pointOn(orientation, to - from);
    // A step is measured from what is in view, so only an end is a goal.
    if (to <= 0 || to >= line.maximum()) {
        scrollTo(orientation == Qt::Vertical ? QPointF(target.x(), to) : QPointF(to, target.y()),
                 motion);
    } else {
        forgetGoal();
        moveOffset(target, motion);
    }
    return true;
}

qreal Scroller::stepLength() const
{
    return style("scroller/step").minSize.height();
}

void Scroller::letGo(QPointF velocity)
{
    const bool coasts = !styleSheet().environment().reducedMotion;
    for (const Qt::Orientation which : axes::kBoth) {
        ScrollAxis &line = axis(which);
        const qreal speed = axes::along(which, velocity);
        if (m_snap == Snap::None) {
            line.fling(coasts ? speed : 0);
            continue;
        }
        const qreal next = snapped(which, line.position(), speed);
        const qreal far = snapped(which, line.reach(speed));
        const bool goesFar = coasts && m_snap == Snap::Items && (far - next) * speed > 0;
        line.springTo(goesFar ? far : next, speed);
    }
    m_userMovedIt = true;
    follow();
}

void Scroller::follow()
{
    if (!m_axes[0].isMoving() && !m_axes[1].isMoving()) {
        m_frames.stop();
        // The goal is kept until the content that has come into view is measured.
        if (m_goal) {
            m_arrival.schedule([this] {
                if (!m_frames.isRunning())
                    forgetGoal();
            });
        }
    } else if (!m_frames.isRunning()) {
        m_lastFrame = {};
        m_frames.startFrames([this] {
            const Duration now = m_frames.elapsed();
            for (ScrollAxis &line : m_axes)
                line.advance(now - m_lastFrame);
            m_lastFrame = now;
            follow();
        });
    }
    if (!isScrolling())
        m_indicator->fadeSoon();
    else if (m_indicator->isActive())
        m_indicator->light();
    updateShield();

    showOffset();
    onScrolled();
    reportOffset();
}

QPointF Scroller::directed(QPointF vector) const
{
    const bool isMirrored = vector.x() != 0 && layoutDirection() == Qt::RightToLeft;
    return {isMirrored ? -vector.x() : vector.x(), vector.y()};
}

void Scroller::showOffset()
{
    shiftNodes(directed(offset()));
    if (m_indicator->isVisible())
        m_indicator->repaint();
}

/// Applies the offset now, but delays `offsetChanged` until after layout. Application code must not
/// run in the middle of a layout pass or of a model's signal.
void Scroller::showOffsetQuietly()
{
    showOffset();
    if (offset() != m_reportedOffset)
        m_lateReport.schedule([this] { reportOffset(); });
}

void Scroller::reportOffset()
{
    if (std::exchange(m_reportedOffset, offset()) != offset())
        TACTUS_EMIT(offsetChanged(offset()));
}

void Scroller::setContentSize(QSizeF size)
{
    for (const Qt::Orientation which : axes::kBoth) {
        ScrollAxis &line = axis(which);
        const qreal room = axes::along(which, rect().marginsRemoved(padding()).size());
        const qreal oldRoom = line.viewport();
        const qreal page = oldRoom > 0 ? std::round(line.destination() / oldRoom) : 0;
        line.setSpringTime(style("scroller").transition);
        line.setLengths(room, m_orientations & which ? axes::along(which, size) : 0);
        if (m_snap == Snap::Pages && room != oldRoom)
            line.jumpTo(page * room);
    }
    showOffsetQuietly();
}

void Scroller::shiftContent(QPointF distance)
{
    for (const Qt::Orientation which : axes::kBoth)
        axis(which).shift(axes::along(which, distance));
    showOffsetQuietly();
}

void Scroller::correctContent(QPointF shift, QSizeF size)
{
    for (const Qt::Orientation which : axes::kBoth)
        axis(which).shift(axes::along(which, shift));
    setContentSize(size);
    if (!m_goal)
        return;
    const QPointF goal = m_goal();
    for (const Qt::Orientation which : axes::kBoth)
        axis(which).retarget(axes::along(which, goal));
    showOffsetQuietly();
}

void Scroller::arrange()
{
    Node::arrange();
    arrangeContent();
}

void Scroller::onActivated()
{
    showOffsetQuietly();
}

void Scroller::onDeactivated()
{
    m_followedPointer.reset();
    m_stoppingPointer.reset();
    for (const Qt::Orientation which : axes::kBoth)
        axis(which).jumpTo(
            snapped(which, m_userMovedIt ? axis(which).position() : axis(which).destination()));
    updateShield();
    showOffset();
    rearrange();
}

} // namespace tactus
