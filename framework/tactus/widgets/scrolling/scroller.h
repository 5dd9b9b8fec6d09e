#pragma once

#include <tactus/core/export.h>
#include <tactus/events/handlers.h>
#include <tactus/scene/frame_task.h>
#include <tactus/widgets/scrolling/scroll_axis.h>
#include <tactus/widgets/scrolling/velocity_tracker.h>

namespace tactus {

class ScrollIndicator;
class ScrollKeys;

/// The base class of ScrollView and of the item views. It shows part of some larger content, which
/// the user scrolls with a finger, the mouse or keys. Its preferred size is that of the content.
///
/// A drag goes to the innermost scroller that can move in its direction. A touch that stops a fling
/// presses nothing. Children that you add with `add()` lie over the content and do not scroll.
class TACTUS_EXPORT Scroller : public Node,
                               private DragHandler,
                               private PressHandler,
                               private ScrollHandler {
    Q_OBJECT
    Q_PROPERTY(QPointF offset READ offset WRITE scrollTo NOTIFY offsetChanged)

public:
    enum class Motion : quint8 { Instant, Animated };
    enum class Indicator : quint8 { WhileMoving, Always, Never };
    /// Where the user's scrolling comes to rest.
    enum class Snap : quint8 {
        None,
        Items, ///< It stops with a row, or a child of the content, at the leading edge.
        Pages, ///< It stops at a multiple of the view's size. A fling turns one page.
    };

    /// Returns the nearest scroller that encloses `node`, or null.
    static Scroller *around(const Node &node);

    Qt::Orientations orientations() const { return m_orientations; }

    /// How far the content has scrolled from its start. In a right-to-left layout, the start is on
    /// the right. The offset lies between 0 and `maxOffset()`, except during overscroll.
    QPointF offset() const { return {m_axes[0].position(), m_axes[1].position()}; }
    /// The offset at the end of the content. It is up to date after `Scene::sync()`.
    QPointF maxOffset() const { return {m_axes[0].maximum(), m_axes[1].maximum()}; }
    /// Whether a finger is holding or dragging the content, or a fling or animation is running.
    bool isScrolling() const
    {
        return m_followedPointer || m_stoppingPointer || m_frames.isRunning();
    }

    /// Scrolls as near to `offset` as the content allows. If the content has just changed, or the
    /// scroller is hidden, it goes the rest of the way after the next layout.
    void scrollTo(QPointF offset, Motion motion = Motion::Instant);
    /// Scrolls just far enough to bring `node` into view, and does the same in enclosing scrollers.
    /// If the node has only just been added, this happens after the next layout. The call does
    /// nothing unless `node` is active and inside this scroller.
    void ensureVisible(const Node &node, Motion motion = Motion::Instant);

    Snap snap() const { return m_snap; }
    void setSnap(Snap snap) { assign(m_snap, snap); }
    Indicator indicator() const { return m_indicatorMode; }
    void setIndicator(Indicator indicator);

signals:
    /// Emitted when the offset changes. If layout or a model caused the change, the signal is
    /// delayed until layout has finished.
    void offsetChanged(QPointF offset);

protected:
    /// The snap points on either side of a position. A point exactly at the position is `before`.
    struct Stops {
        qreal before;
        qreal after;
    };

    /// A function that returns where a scroll should end, given the content as it is now.
    using Goal = std::function<QPointF()>;

    /// `header` becomes a part that comes before the content for Tab and for screen readers. The
    /// subclass places it, and leaves room for it with `padding()`.
    explicit Scroller(Qt::Orientations orientations, std::unique_ptr<Node> header = nullptr);

    /// The parent of the nodes that scroll. It fills the scroller's padding, and does no layout.
    Node &viewport() const { return *m_viewport; }
    /// The parent of nodes that lie still over the viewport, and are clipped as it is.
    Node &pinnedLayer() const { return *m_pinnedLayer; }
    /// Places the children of `viewport()`, and calls `setContentSize`.
    virtual void arrangeContent() = 0;
    void setContentSize(QSizeF size);
    /// Calls `setContentSize` with the best estimate that is possible before layout, without
    /// making, binding or placing any node. This lets a scroll reach content that has only just
    /// been added.
    virtual void estimateContentSize() = 0;
    /// Keeps the visible content in place after `distance` of new content was inserted before it.
    void shiftContent(QPointF distance);
    /// Like `shiftContent` and `setContentSize`, for content that turned out to differ from its
    /// estimate. A scroll that is under way still ends at its goal.
    void correctContent(QPointF shift, QSizeF size);
    /// Like `ensureVisible`, for an area of the content in left-to-right coordinates.
    void reveal(QRectF area, Motion motion);
    /// Returns the offset nearest to `from` at which `area` is in view.
    QPointF offsetRevealing(QRectF area, QPointF from) const;
    /// Scrolls to a place that may move as the content on the way is measured.
    void scrollToGoal(Goal goal, Motion motion);
    void forgetGoal() { m_goal = nullptr; }
    /// Scrolls by `distance` from the current destination. Returns false if it is already at that
    /// end.
    bool scrollBy(Qt::Orientation orientation, qreal distance, Motion motion);
    void moveOffset(QPointF offset, Motion motion);
    qreal stepLength() const;
    QPointF destination() const { return {m_axes[0].destination(), m_axes[1].destination()}; }
    /// Returns where the pointer that drags the content is in the viewport, from left to right.
    std::optional<QPointF> dragPosition() const;
    /// Keeps each drag to the axis along which it began.
    void lockDragsToAxis() { m_locksDrags = true; }
    /// Shades each edge beyond which there is more content, while the thumb does not show.
    void showMoreAtEdges() { m_showsMore = true; }

    /// Runs `work` after the next layout, to finish a scroll request. A newer request or a drag
    /// cancels it.
    void continueAfterLayout(std::function<void()> work) { m_request.schedule(std::move(work)); }

    virtual Stops itemStops(Qt::Orientation orientation, qreal position) const = 0;
    /// Moves the nodes that scroll. `shift` is mirrored in a right-to-left layout.
    virtual void shiftNodes(QPointF shift) { m_viewport->setContentOffset(shift); }
    /// Returns the area that has to be in view so that nothing covers `area`.
    virtual QRectF uncovered(QRectF area) const { return area; }
    /// Called during layout if the preferred size of a child of the viewport may have changed.
    virtual void onContentResized() { }
    /// Called when the offset has changed, unless layout changed it.
    virtual void onScrolled() { }
    /// Called before a key moves the selection on from `from`, or in from outside if that is null.
    /// A subclass that makes its nodes on demand has to make the next one now.
    virtual void prepareMove(const Node * /*from*/, Direction /*direction*/) { }

    void arrange() final;
    Semantics describe() const override { return {QAccessible::Pane}; }
    void onActivated() override;
    void onDeactivated() override;

private:
    friend class ScrollIndicator;
    friend class ScrollKeys;
    class Viewport;

    ScrollAxis &axis(Qt::Orientation which) { return m_axes[which == Qt::Vertical]; }
    const ScrollAxis &axis(Qt::Orientation which) const { return m_axes[which == Qt::Vertical]; }
    /// Converts a vector between the children's coordinates and scroll offsets, in either
    /// direction. The two differ in a right-to-left layout.
    QPointF directed(QPointF vector) const;
    Stops stopsAround(Qt::Orientation orientation, qreal position) const;
    /// Returns the snap point nearest to `position`. If `way` is not zero, it returns the first one
    /// in that direction instead.
    qreal snapped(Qt::Orientation orientation, qreal position, qreal way = 0) const;
    void bringIntoView(const Node &node, Motion motion);
    void letGo(QPointF velocity);
    /// Starts or stops the animation timer, depending on whether an axis is moving, and applies the
    /// current offset.
    void follow();
    void showOffset();
    void showOffsetQuietly();
    void reportOffset();

    /// Returns how much the offset should change when a finger moves by `delta` to `position`.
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
    Node *m_viewport = nullptr;
    Node *m_pinnedLayer = nullptr;
    ScrollIndicator *m_indicator = nullptr;
    std::array<ScrollAxis, 2> m_axes;
    VelocityTracker m_velocity;
    Timer m_frames = makeTimer();
    FrameTask m_request{*this, Phase::AfterLayout};
    FrameTask m_lateReport{*this, Phase::AfterLayout};
    Goal m_goal;
    FrameTask m_arrival{*this, Phase::AfterLayout};
    Duration m_lastFrame{};
    Duration m_lastFollowedMove{};
    std::optional<int> m_followedPointer; // The pointer that the content follows.
    std::optional<int> m_stoppingPointer; // The pointer that stopped a fling.
    QPointF m_thresholdTravel; // The part of a drag's first move that only served to pass the drag
                               // threshold.
    QPointF m_reportedOffset;
    Snap m_snap = Snap::None;
    Indicator m_indicatorMode = Indicator::WhileMoving;
    std::optional<Qt::Orientation> m_dragAxis;
    bool m_userMovedIt = false;
    bool m_locksDrags = false;
    bool m_showsMore = false;
};

} // namespace tactus
