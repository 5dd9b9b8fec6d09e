#include <tactus/core/cache_budget.h>
#include <tactus/widgets/painted.h>
#include <tactus/widgets/toggle.h>

using namespace tactus;

namespace painting_examples {

/// A valve that a tap opens and closes. Its colours fade from one state to the next.
class Valve : public Painted<Toggle> {
    void draw(QPainter &painter) const override
    {
        const Style body = look("valve");
        const QRectF area = rect().adjusted(4, 4, -4, -4);
        painter.setBrush(body.brush());
        painter.setPen(body.pen());
        painter.drawPolygon(
            QPolygonF({area.topLeft(), area.bottomRight(), area.topRight(), area.bottomLeft()}));
    }
    QSizeF measure(qreal /*maxWidth*/) const override { return {96, 64}; }
};

void addValve(Node &page)
{
    page.add<Valve>({.accessibleName = "Inlet valve"});
}

void drawCompassRose(QPainter &painter, const QRectF &area, QRgb color);

class Compass : public Node {
    void paint(Painter &painter) const override
    {
        const QRectF face = rect().adjusted(2, 2, -2, -2);
        const QRgb ink = style("label").text.color;
        painter.ellipse(face, 0, {ink, 2});
        painter.line(face.center(), m_needleTip, {ink, 4, Qt::RoundCap});
        painter.custom(face, std::tuple(face, ink),
                       [=](QPainter &canvas) { drawCompassRose(canvas, face, ink); });
    }

    QPointF m_needleTip;
};

void saveMemory()
{
    setCacheBudget(24 << 20);
}

} // namespace painting_examples
