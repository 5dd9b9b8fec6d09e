#pragma once

#include <tactus/core/export.h>
#include <tactus/events/focus_scope.h>
#include <tactus/events/handlers.h>
#include <tactus/scene/frame_task.h>

namespace tactus {

/// Fits its content into view, and lets people look closer: by a pinch, the wheel, or the keys +
/// and -. A drag pans. No finger that is down during a pan or a pinch clicks the content.
///
/// Children added with `add()` lie over the content and stay still.
class TACTUS_EXPORT ZoomView : public Node,
                               private ScrollHandler,
                               private KeyHandler,
                               private FocusScope {
    Q_OBJECT

public:
    ZoomView();

    /// The nearest one above `node`, if any.
    static ZoomView *around(const Node &node);

    /// The parent of what zooms. It is laid out at its preferred size, and then scaled.
    Node &content() const { return *m_content; }

    /// From 1, where all of the content just fits, to `maxZoom()`.
    qreal zoom() const { return m_zoom; }
    /// At once, about the middle of the view.
    void setZoom(qreal zoom);
    qreal maxZoom() const { return m_maxZoom; }
    void setMaxZoom(qreal zoom);
    /// One step, animated. Offer these as buttons, for people who cannot pinch.
    void zoomIn();
    void zoomOut();

    /// Pans as little as brings `node` into view. Does nothing unless it is active and inside.
    void ensureVisible(const Node &node);

signals:
    void zoomChanged(qreal zoom);

protected:
    Semantics describe() const override { return {QAccessible::Pane}; }

private:
    class Viewport;
    class Fingers;

    /// View pixels to a pixel of the content.
    qreal scaleAt(qreal zoom) const;
    /// The point of the content, counted from its middle, at a point of the scene.
    QPointF contentAt(QPointF scenePoint) const;
    /// Brings that point of the content as near to that of the scene as the edges allow.
    void pin(QPointF contentPoint, QPointF scenePoint, qreal zoom);
    void show(QPointF middle, qreal zoom);
    void glideBy(qreal factor);
    void panTo(const Node &node);

    void reveal(const Node &node) override { ensureVisible(node); }
    void onScroll(PointerEvent &event) override;
    void onKey(KeyEvent &event) override;

    Node *m_viewport;
    Node *m_content;
    QPointF m_middle; // The point of the content in the middle of the view.
    qreal m_zoom = 1;
    qreal m_maxZoom = 4;
    Tween m_glide = makeTween([this] { show(m_middle, m_glide.value()); }, Easing::OutCubic);
    FrameTask m_pan{*this, Phase::AfterLayout};
};

} // namespace tactus
