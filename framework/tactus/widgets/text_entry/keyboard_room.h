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
    explicit KeyboardRoom(const Node &keyboard) : m_nextStep(keyboard, Phase::AfterInput) { }

    /// Starts making room, which takes several rounds of layout within one frame. It is cheap when
    /// nothing has moved since the last call.
    void make(Node &field, qreal keyboardTop);
    /// Whether there are steps still to run in this frame.
    bool isBusy() const { return m_nextStep.isScheduled(); }
    /// The canvas returns to the scene's size. Scrollers return to where they were, unless
    /// something else has moved them since.
    void giveBack();

private:
    struct Scrolled {
        QPointer<Scroller> scroller;
        QPointF before;
        QPointF after;
    };

    using Step = void (KeyboardRoom::*)();

    /// Runs `step` once the scene has caught up with the last one, unless the field has gone by
    /// then.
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
