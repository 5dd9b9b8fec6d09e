// The part of a SignaturePad that is drawn on. This header is not part of the public API.
#pragma once

#include <tactus/events/handlers.h>
#include <tactus/widgets/painted.h>

namespace tactus {

/// Collects the strokes of one pointer at a time, and draws them as smooth curves.
class SignatureSheet : public Painted<>, private PressHandler, private DragHandler {
public:
    /// Further points are ignored. This is several minutes of scribbling.
    static constexpr qsizetype kMostPoints = 20'000;

    /// `onChange` is called when a stroke has been finished.
    explicit SignatureSheet(std::function<void()> onChange);

    /// The strokes that have been finished.
    const QList<QPolygonF> &strokes() const { return m_strokes; }
    void clear();
    /// A sheet that takes no ink shows only its background.
    void setTakesInk(bool takesInk);

    /// Draws whole strokes with the painter's pen.
    static void drawStrokes(QPainter &painter, const QList<QPolygonF> &strokes);

private:
    void paint(Painter &painter) const override;
    void draw(QPainter &painter) const override;
    QSizeF measure(qreal maxWidth) const override;
    qreal measureSlack(qreal maxWidth) const override;
    QMarginsF padding() const override { return style("signature").padding; }
    void arrange() override;
    Semantics describe() const override;
    void onContextChanged() override { update(); }

    void onDown(PointerEvent &event) override;
    void onUp(PointerEvent &event) override;
    void onPressLost() override { dropStroke(); }
    void onInitDrag(PointerEvent &event) override { event.dragAtOnce(); }
    void onDrag(PointerEvent &event) override;

    Style currentStyle(Part part) const;
    void preparePen(QPainter &painter) const;
    void extendStroke(QPointF scenePoint);
    /// Adds one piece of the current stroke to the surface.
    void showPiece(qsizetype index);
    void dropStroke();

    std::function<void()> m_onChange;
    QList<QPolygonF> m_strokes;
    QPolygonF m_stroke; ///< The stroke that is being drawn.
    std::optional<int> m_pointer;
    qsizetype m_pointCount = 0;
    qreal m_scale = 1; ///< This is below 1 while the sheet is too small for what was drawn on it.
    bool m_takesInk = true;
};

} // namespace tactus
