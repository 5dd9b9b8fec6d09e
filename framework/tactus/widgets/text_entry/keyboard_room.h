#pragma once

#include <tactus/scene/canvas.h>
#include <tactus/widgets/scrolling/scroller.h>

namespace tactus {

/// Keeps a field in view above the keyboard, by changing the geometry of the field's canvas.
///
/// The canvas shrinks to the free area, and scrollers bring the field into it. If that leaves the
/// field cut off or covered, the canvas keeps its size and slides up.
class KeyboardRoom {
public:
    /// Cheap when nothing has moved since the last call.
    void make(Node &field, qreal keyboardTop);
    /// The canvas returns to the scene's size. Scrollers return to where they were, unless
    /// something else has moved them since.
    void giveBack();

private:
    struct Scrolled {
        QPointer<Scroller> scroller;
        QPointF before;
        QPointF after;
    };

    void reveal();
    bool showsField() const;
    void slideUp();

    QPointer<Node> m_field;
    QPointer<Canvas> m_canvas;
    QRectF m_fieldRect;
    QSizeF m_freeSize;
    QList<Scrolled> m_scrolled;
};

} // namespace tactus
