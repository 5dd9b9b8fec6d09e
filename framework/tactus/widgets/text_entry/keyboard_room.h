#pragma once

#include <tactus/scene/canvas.h>
#include <tactus/widgets/scrolling/scroller.h>

namespace tactus {

/// Keeps a text field visible above the on-screen keyboard, by changing the geometry of its canvas.
///
/// First the canvas shrinks to the area above the keyboard, and scrollers bring the field into
/// view. If the field is then still cut off or covered, the canvas returns to full size and slides
/// up instead.
class KeyboardRoom {
public:
    explicit KeyboardRoom(const Node &keyboard) : m_nextStep(keyboard, Phase::AfterInput) { }

    /// Starts making room for `field`, which takes several rounds of layout within one frame. It is
    /// cheap if nothing has moved since the last call.
    void make(Node &field, qreal keyboardTop);
    /// Whether there are steps still to run in this frame.
    bool isBusy() const { return m_nextStep.isScheduled(); }
    /// Restores the canvas to the scene's size. Scrollers return to their earlier offsets, unless
    /// something else has scrolled them since.
    void giveBack();

private:
    struct Scrolled {
        QPointer<Scroller> scroller;
        QPointF before;
        QPointF after;
    };

    using Step = void (KeyboardRoom::*)();

    /// Runs `step` after layout has caught up with the previous step. It is skipped if the field
    /// has gone by then.
    void then(Step step);
    /// Resizes the canvas, scrolls the field into view, and goes on with `next`.
    void resizeCanvas(QSizeF size, Step next);
    // These are the steps, in order.
    void shrink();
    void checkShrunk();
    void slideUp();
    void finish() { m_fieldRect = m_field->sceneRect(); }

    void reveal();
    bool showsField() const;

    FrameTask m_nextStep;
    Step m_afterReveal = nullptr;
    QPointer<Node> m_field;
    QPointer<Canvas> m_canvas;
    QRectF m_fieldRect;
    QSizeF m_freeSize;
    QList<Scrolled> m_scrolled;
};

} // namespace tactus
