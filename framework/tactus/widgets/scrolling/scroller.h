#pragma once

#include <tactus/core/export.h>
#include <tactus/events/handlers.h>
#include <tactus/scene/frame_task.h>
#include <tactus/widgets/scrolling/scroll_axis.h>
#include <tactus/widgets/scrolling/velocity_tracker.h>

namespace tactus {

class ScrollIndicator;
class ScrollKeys;

/// What ScrollView, ListView and GridView share: a window onto larger content, which fingers, the
/// mouse and keys move. It prefers the size of its content.
///
/// A drag goes to the innermost scroller that can move that way. A touch that stops a fling does
/// nothing else. Children added with `add()` lie over the content and stay still.
class TACTUS_EXPORT Scroller : public Node,
                               private DragHandler,
                               private PressHandler,
                               private ScrollHandler {
    Q_OBJECT

public:
    enum class Motion : quint8 { Instant, Animated };
    enum class Indicator : quint8 { WhileMoving, Always, Never };
    /// Where the user's scrolling comes to rest.
    enum class Snap : quint8 {
        None,
        Items, ///< With a row, or a child of the content, at the leading edge.
        Pages, ///< At a multiple of its own size. A fling turns one page.
    };

    /// The nearest scroller above `node`, if any.
    static Scroller *around(const Node &node);

    Qt::Orientations orientations() const { return m_orientations; }

    /// How far it has scrolled from the start, which right to left is on the right. It lies outside
    /// 0 to `maxOffset()` only while pulled or thrown past an end.
    QPointF offset() const { return {m_axes[0].position(), m_axes[1].position()}; }
    /// Current after `Scene::sync()`.
    QPointF maxOffset() const { return {m_axes[0].maximum(), m_axes[1].maximum()}; }
    /// Whether a finger has it, or it is moving by itself.
    bool isScrolling() const { return m_leader || m_catcher || m_frames.isRunning(); }

    /// Scrolls as near to `offset` as the content allows. If the content has just changed, or the
    /// scroller is hidden, it goes the rest of the way after the next layout.
    void scrollTo(QPointF offset, Motion motion = Motion::Instant);
    /// Scrolls as little as brings `node` into view, along with any other scrollers around it.
    /// A node that has just been added is scrolled to after the next layout. The call does nothing
    /// unless `node` is active and inside.
    void ensureVisible(const Node &node, Motion motion = Motion::Instant);

    Snap snap() const { return m_snap; }
    void setSnap(Snap snap) { m_snap = snap; }
    Indicator indicator() const { return m_indicatorMode; }
    void setIndicator(Indicator indicator);

signals:
    /// A change that layout or a model causes is reported just after it.
    void offsetChanged(QPointF offset);

protected:
    /// The places to snap to on either side of a position. One that is exactly there is `before`.
    struct Stops {
        qreal before;
        qreal after;
    };

    explicit Scroller(Qt::Orientations orientations);

    /// The parent of all that scrolls. It has the scroller's size, and arranges nothing itself.
    Node &viewport() const { return *m_viewport; }
    /// Places the children of `viewport()`, and calls `setContentSize`.
    virtual void arrangeContent() = 0;
    void setContentSize(QSizeF size);
    /// Calls `setContentSize` ahead of layout, as well as that can be done without making, binding
    /// or placing any node. This lets a scroll reach content that has only just been added.
    virtual void estimateContentSize() = 0;
    /// The content has grown by `distance` ahead of what shows, which is to stay in place.
    void shiftContent(QPointF distance);
    /// Like `ensureVisible`, for an area of the content in left-to-right coordinates.
    void reveal(QRectF area, Motion motion);

    /// Finishes a request to scroll after the next layout. A newer request or a drag replaces it.
    void continueAfterLayout(std::function<void()> work) { m_request.schedule(std::move(work)); }

    virtual Stops itemStops(Qt::Orientation orientation, qreal position) const = 0;
    /// The offset has changed, for another reason than layout.
    virtual void onScrolled() { }
    /// A key is about to move the selection on from `from`, or with null, in from outside.
    /// Content that exists only on demand has to be there on return.
    virtual void prepareMove(const Node * /*from*/, Direction /*direction*/) { }

    void arrange() final;
    Semantics describe() const override { return {QAccessible::Pane}; }
    void onActivated() override;
    void onDeactivated() override;

private:
    friend class ScrollIndicator;
    friend class ScrollKeys;

    ScrollAxis &axis(Qt::Orientation which) { return m_axes[which == Qt::Vertical]; }
    const ScrollAxis &axis(Qt::Orientation which) const { return m_axes[which == Qt::Vertical]; }
    /// Turns a vector among the children into one of offsets, and back.
    QPointF directed(QPointF vector) const;
    QPointF destination() const { return {m_axes[0].destination(), m_axes[1].destination()}; }
    Stops stopsAround(Qt::Orientation orientation, qreal position) const;
    /// The nearest place to rest, or with a `way`, the first from `position` on in that direction.
    qreal snapped(Qt::Orientation orientation, qreal position, qreal way = 0) const;
    /// Scrolls on from where it is heading. False if it is at that end.
    bool scrollBy(Qt::Orientation orientation, qreal distance, Motion motion);
    qreal stepLength() const;
    void moveOffset(QPointF offset, Motion motion);
    void bringIntoView(const Node &node, Motion motion);
    void letGo(QPointF velocity);
    /// Starts or stops the frames, as the axes need, and shows where they are.
    void follow();
    void showOffset();
    void showOffsetQuietly();
    void reportOffset();

    /// The change of offset that goes with a finger's move to `position` by `delta`.
    QPointF travelOf(QPointF position, QPointF delta) const;
    void updateShield();
    DragBid bidForDrag(const PointerEvent &event) const override;
    void onBeginDrag(PointerEvent &event) override;
    void onDrag(PointerEvent &event) override;
    void onEndDrag(PointerEvent &event) override;
    void onDown(PointerEvent &event) override;
    void onUp(PointerEvent &event) override;
    void onScroll(PointerEvent &event) override;

    Qt::Orientations m_orientations;
    Node *m_viewport;
    ScrollIndicator *m_indicator;
    std::array<ScrollAxis, 2> m_axes;
    VelocityTracker m_velocity;
    Timer m_frames = makeTimer();
    FrameTask m_request{*this, Phase::AfterLayout};
    FrameTask m_lateReport{*this, Phase::AfterLayout};
    Duration m_lastFrame{};
    Duration m_lastLeaderMove{};
    std::optional<int> m_leader; // The pointer that the content follows.
    std::optional<int> m_catcher; // The pointer that stopped a fling.
    QPointF m_slack; // What the drag threshold takes from a drag's first move.
    QPointF m_reportedOffset;
    Snap m_snap = Snap::None;
    Indicator m_indicatorMode = Indicator::WhileMoving;
    bool m_wasThrown = false;
};

} // namespace tactus
