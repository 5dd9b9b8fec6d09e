#pragma once

#include <tactus/core/export.h>
#include <tactus/events/focus_scope.h>
#include <tactus/events/handlers.h>
#include <tactus/scene/frame_task.h>

namespace tactus {

/// Scales its content to fit, and lets the user zoom in with a pinch, the mouse wheel, or the + and
/// - keys. Dragging pans. A finger that is down during a pan or a pinch never clicks the content.
///
/// Children that you add with `add()` lie over the content, and neither zoom nor pan.
class TACTUS_EXPORT ZoomView : public Node,
                               private ScrollHandler,
                               private KeyHandler,
                               private FocusScope {
    Q_OBJECT
    Q_PROPERTY(qreal zoom READ zoom WRITE setZoom NOTIFY zoomChanged)

public:
    ZoomView();

    /// Returns the nearest ZoomView that encloses `node`, or null.
    static ZoomView *around(const Node &node);

    /// Add the nodes that should zoom to this one. It is laid out at its preferred size, and then
    /// scaled.
    Node &content() const { return *m_content; }

    /// The zoom factor, from 1, at which all of the content just fits, to `maxZoom()`.
    qreal zoom() const { return m_zoom; }
    /// Zooms about the centre of the view, without animation.
    void setZoom(qreal zoom);
    qreal maxZoom() const { return m_maxZoom; }
    void setMaxZoom(qreal zoom);
    /// These zoom by one animated step. Offer them as buttons for people who cannot pinch.
    void zoomIn();
    void zoomOut();

    /// Pans just far enough to bring `node` into view. It does nothing unless `node` is active and
    /// inside the content.
    void ensureVisible(const Node &node);

signals:
    void zoomChanged(qreal zoom);

protected:
    Semantics describe() const override { return {QAccessible::Pane}; }

private:
    class Viewport;
    class Fingers;

    /// Returns how many pixels of the view one pixel of the content takes at `zoom`.
    qreal scaleAt(qreal zoom) const;
    /// Maps a point of the scene to the content. The result is relative to the content's centre.
    QPointF contentAt(QPointF scenePoint) const;
    /// Zooms, and pans so that `contentPoint` is as near to `scenePoint` as the edges allow.
    void pin(QPointF contentPoint, QPointF scenePoint, qreal zoom);
    void show(QPointF middle, qreal zoom);
    void glideBy(qreal factor);
    void panTo(const Node &node);

    void reveal(const Node &node) override { ensureVisible(node); }
    void onScroll(PointerEvent &event) override;
    void onKey(KeyEvent &event) override;

    Node *m_viewport;
    Node *m_content;
    QPointF m_middle; // The point of the content that is at the centre of the view.
    qreal m_zoom = 1;
    qreal m_maxZoom = 4;
    Tween m_glide = makeTween([this] { show(m_middle, m_glide.value()); }, Easing::OutCubic);
    FrameTask m_pan{*this, Phase::AfterLayout};
};

} // namespace tactus
