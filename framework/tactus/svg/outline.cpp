#include <tactus/svg/outline.h>

#include <QImage>
#include <QPaintEngine>
#include <QPainter>
#include <QSvgRenderer>

#include <numeric>

namespace tactus::svg {
namespace {

/// A paint device that keeps the shape that is drawn on it, instead of any pixels.
class Tracer : public QImage, private QPaintEngine {
public:
    Tracer() : QImage(1, 1, Format_ARGB32), QPaintEngine(AllFeatures) { }

    QPaintEngine *paintEngine() const override { return const_cast<Tracer *>(this); }

    Outline outline;

private:
    bool begin(QPaintDevice *) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState &) override { }
    void drawPixmap(const QRectF &, const QPixmap &, const QRectF &) override { }

    // Qt SVG draws a shape twice: once with its brush, and once with its pen.
    void drawPath(const QPainterPath &path) override
    {
        outline.path = path;
        outline.transform = painter()->worldTransform();
        if (painter()->brush().style() != Qt::NoBrush)
            outline.fill = painter()->brush();
        if (painter()->pen().style() != Qt::NoPen)
            outline.pen = painter()->pen();
    }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF *points, int count, PolygonDrawMode mode) override
    {
        QPainterPath path;
        path.setFillRule(mode == OddEvenMode ? Qt::OddEvenFill : Qt::WindingFill);
        path.addPolygon(QList<QPointF>(points, points + count));
        if (mode != PolylineMode)
            path.closeSubpath();
        drawPath(path);
    }
};

} // namespace

QPainterPath Outline::strokedArea() const
{
    constexpr qreal kMostDashes = 10'000;
    QPen drawn = pen;
    QList<qreal> dashes = pen.dashPattern();
    // A dash of no length is a dot if it has caps, but Qt leaves it out.
    if (dashes.contains(0)) {
        std::ranges::replace(dashes, 0.0, 1e-4);
        drawn.setDashPattern(dashes);
    }
    const qreal period = std::accumulate(dashes.begin(), dashes.end(), 0.0) * pen.widthF();
    // The distances between the control points add up to no less than the path's length.
    qreal length = 0;
    for (int i = 1; i < path.elementCount(); ++i)
        length += QLineF(path.elementAt(i - 1), path.elementAt(i)).length();
    if (!(length / period * qreal(dashes.size()) < kMostDashes)
        || std::ranges::any_of(dashes, [](qreal dash) { return dash < 0; }))
        drawn.setStyle(Qt::SolidLine);
    QPainterPathStroker stroker(drawn);
    stroker.setCurveThreshold(0.01);
    return length < 1e9 && pen.widthF() > 0 && pen.widthF() < 1e9 ? stroker.createStroke(path)
                                                                  : QPainterPath();
}

Outline traceOutline(const QString &markup)
{
    QSvgRenderer renderer(R"(<svg width="1" height="1" viewBox="0 0 1 1">)" + markup.toUtf8()
                          + "</svg>");
    Tracer tracer;
    QPainter painter(&tracer);
    renderer.render(&painter, QRectF(0, 0, 1, 1));
    return tracer.outline;
}

} // namespace tactus::svg
