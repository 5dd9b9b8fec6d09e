// How fingers, the wheel and keys move a Trend's view and its cursor.
#include <tactus/widgets/trend/trend.h>

#include <tactus/events/event_system.h>
#include <tactus/widgets/scrolling/pinch.h>
#include <tactus/widgets/trend/time_ticks.h>
#include <tactus/widgets/trend/trend_plot.h>

namespace tactus {
namespace {

constexpr qreal kTrendZoomPerKey = 2;
constexpr qreal kTrendZoomPerNotch = 1.25;
// These are fractions of the view's width.
constexpr qreal kPanStep = 0.1;
constexpr qreal kCursorStep = 0.02;

} // namespace

/// Turns drags and pinches into moves of the view or the cursor. It must be constructed after the
/// node's Pinch, so that the Pinch handles each move first.
class Trend::Fingers : public Gesture {
public:
    Fingers(Trend &trend, const Pinch &pinch) : Gesture(trend), m_trend(trend)
    {
        connect(&pinch, &Pinch::changed, this, &Fingers::onPinch);
        connect(&pinch, &Pinch::finished, this, [this] { m_pinch.reset(); });
    }

private:
    struct PinchStart {
        qreal time;
        qreal span;
    };

    struct Drag {
        int pointer;
        bool holdsCursor;
    };

    void onPinch(const Pinch::Change &change)
    {
        m_drag.reset();
        if (!m_pinch) {
            m_pinch = {m_trend.timeAt(m_trend.fractionAt(change.center - change.translation)),
                       m_trend.m_shownSpan};
        }
        m_trend.pin(m_pinch->time, m_trend.fractionAt(change.center), m_pinch->span / change.scale);
    }

    DragBid bidForDrag(const PointerEvent &event) const override
    {
        const QPointF way =
            m_trend.mapFromScene(event.position) - m_trend.mapFromScene(event.pressPosition);
        if (!canBeginWith(event) || std::abs(way.x()) < std::abs(way.y()))
            return DragBid::Decline;
        if (m_trend.isOnCursor(event.pressPosition))
            return DragBid::Take;
        const bool canMove =
            way.x() > 0 ? m_trend.timeAt(0) > m_trend.historyStart() : !m_trend.isLive();
        return canMove ? DragBid::Scrolls : DragBid::ScrollsAtEnd;
    }

    void onBeginDrag(PointerEvent &event) override
    {
        // The Pinch may have won the drag, so check that we want it too.
        event.preventClick();
        if (!m_pinch && bidForDrag(event) != DragBid::Decline)
            m_drag = {event.id, m_trend.isOnCursor(event.pressPosition)};
    }

    void onDrag(PointerEvent &event) override
    {
        if (!m_drag || m_drag->pointer != event.id || !m_trend.isInteractable())
            return;
        const qreal fraction = m_trend.fractionAt(event.position);
        if (m_drag->holdsCursor)
            m_trend.moveCursorTo(fraction);
        else
            m_trend.panBy(m_trend.fractionAt(event.position - event.delta) - fraction);
    }

    void onEndDrag(PointerEvent &event) override
    {
        if (m_drag && m_drag->pointer == event.id)
            m_drag.reset();
    }

    void onDragLost() override { m_drag.reset(); }

    Trend &m_trend;
    std::optional<PinchStart> m_pinch;
    std::optional<Drag> m_drag;
};

void Trend::listenToFingers()
{
    new Fingers(*this, Pinch::of(*this));
}

qreal Trend::columnTime() const
{
    return m_shownSpan / std::max<qreal>(1, m_plot->rect().width());
}

qreal Trend::fractionAt(QPointF scenePoint) const
{
    return m_plot->mapFromScene(scenePoint).x() / std::max<qreal>(1, m_plot->rect().width());
}

bool Trend::isOnCursor(QPointF scenePoint) const
{
    return m_cursor
        && std::abs(timeAt(fractionAt(scenePoint)) - qreal(*m_cursor))
        <= columnTime() * style("trend/cursor").iconSize;
}

void Trend::moveCursorTo(qreal fraction)
{
    const qreal time = timeAt(std::clamp<qreal>(fraction, 0, 1));
    setCursorTime(qint64(fraction < 0.5 ? std::ceil(time) : std::floor(time)));
}

bool Trend::pin(qreal time, qreal fraction, qreal span)
{
    // The user cannot go further back or out than the history reaches, but a view that is already
    // beyond it does not jump.
    const qreal oldest = historyStart();
    span = showableSpan(std::min(span, std::max({m_span, m_shownSpan, liveEnd() - oldest})));
    const qreal earliestEnd = std::min(oldest, timeAt(0)) + span;
    const std::pair before(m_pausedEnd, m_shownSpan);
    // A live view that has nothing further back stays live.
    const bool isStuck = isLive() && span >= m_shownSpan && timeAt(0) <= oldest;
    setView(isStuck ? kUnbounded : std::max(time + (1 - fraction) * span, earliestEnd), span);
    return before != std::pair(m_pausedEnd, m_shownSpan);
}

bool Trend::panBy(qreal fractionOfView)
{
    const bool staysLive = isLive() && fractionOfView >= 0;
    return !staysLive && pin(timeAt(1 + fractionOfView), 1, m_shownSpan);
}

bool Trend::zoomBy(qreal factor)
{
    const qreal span = m_shownSpan / factor;
    if (m_cursor)
        return pin(qreal(*m_cursor), (qreal(*m_cursor) - timeAt(0)) / m_shownSpan, span);
    return pin(isLive() ? kUnbounded : timeAt(0.5), 0.5, span);
}

void Trend::onClick(PointerEvent &event)
{
    if (event.button != PointerButton::Left || !isInteractable())
        return;
    const bool isOnPlot = m_plot->rect().contains(m_plot->mapFromScene(event.position));
    if (isOnPlot && !isOnCursor(event.position))
        moveCursorTo(fractionAt(event.position));
    else
        setCursorTime({});
}

void Trend::onScroll(PointerEvent &event)
{
    // A page that is being scrolled must not stop when a chart passes under the mouse.
    EventSystem &events = *EventSystem::of(*this);
    Node *outer = events.nearestHandler(parentNode(), EventType::Scroll);
    const QPointF notches = event.scrollDelta;
    const bool isSideways = std::abs(notches.x()) > std::abs(notches.y());
    if (!isInteractable() || (outer && !isSideways && !isSelected())) {
        events.send(outer, EventType::Scroll, event);
    } else if (isSideways) {
        if (!panBy(-notches.x() * kPanStep))
            events.send(outer, EventType::Scroll, event);
    } else {
        const qreal fraction = std::clamp<qreal>(fractionAt(event.position), 0, 1);
        pin(timeAt(fraction), fraction, m_shownSpan / std::pow(kTrendZoomPerNotch, notches.y()));
    }
}

void Trend::onKey(KeyEvent &event)
{
    if (!isInteractable())
        return;
    if (event.key == Qt::Key_Plus || event.key == Qt::Key_Equal)
        zoomBy(kTrendZoomPerKey);
    else if (event.key == Qt::Key_Minus)
        zoomBy(1 / kTrendZoomPerKey);
    else if (event.key == Qt::Key_Home)
        pin(historyStart(), 0, m_shownSpan);
    else if (event.key == Qt::Key_End)
        showLive();
    else
        return;
    event.use();
}

void Trend::onMove(MoveEvent &event)
{
    const bool isSideways = !isTab(event.direction) && axisOf(event.direction) == Qt::Horizontal;
    const bool goesOn = event.direction == Direction::Right;
    if (!isSideways || !perform(goesOn ? Semantics::Action::Increase : Semantics::Action::Decrease))
        Selectable::onMove(event);
}

void Trend::onSubmit(Event &)
{
    perform(Semantics::Action::Press);
}

bool Trend::perform(Semantics::Action action)
{
    if (!checkThread() || !canAct())
        return false;
    if (action == Semantics::Action::Press) {
        setCursorTime(m_cursor ? std::nullopt : std::optional(qint64(timeAt(0.5))));
        return true;
    }
    const int direction = action == Semantics::Action::Increase ? 1 : -1;
    bool hasMoved = true;
    callGuarded("perform", [&] {
        if (!m_cursor) {
            hasMoved = panBy(direction * kPanStep);
            return;
        }
        // At an edge, the cursor pushes the view along.
        const qreal fraction =
            (qreal(*m_cursor) - timeAt(0)) / m_shownSpan + direction * kCursorStep;
        if (fraction < 0 || fraction > 1)
            panBy(direction * kCursorStep);
        moveCursorTo(fraction);
    });
    return hasMoved;
}

} // namespace tactus
