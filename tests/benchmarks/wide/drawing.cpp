// Workloads that draw with QPainter, zoom and turn. Where QPainter alone can do the same work, a
// second row gives its time.
#include <benchmarks/wide/meter.h>
#include <benchmarks/wide/workloads.h>

#include <tactus/core/cache_budget.h>
#include <tactus/paint/surface.h>
#include <tactus/widgets/image.h>
#include <tactus/widgets/label.h>
#include <tactus/widgets/panel.h>
#include <tactus/widgets/scrolling/zoom_view.h>

#include <QPainter>
#include <QRandomGenerator>

#include <cmath>
#include <cstdio>

using namespace tactus;

namespace bench {
namespace {

class CustomPicture : public Node {
public:
    explicit CustomPicture(std::function<void(QPainter &, const QRectF &)> draw)
        : m_draw(std::move(draw))
    {
    }

private:
    void paint(Painter &painter) const override
    {
        painter.custom(rect(),
                       [draw = m_draw, area = rect()](QPainter &canvas) { draw(canvas, area); });
    }

    std::function<void(QPainter &, const QRectF &)> m_draw;
};

void drawChart(QPainter &painter, const QRectF &area)
{
    QPolygonF points;
    for (qreal y = 0; y < area.height(); y += 4)
        points += QPointF(area.width() * (0.5 + 0.4 * std::sin(y / 50)), y);
    painter.setPen(QPen(Qt::darkBlue, 3));
    painter.drawPolyline(points);
}

void drawDial(QPainter &painter, const QRectF &area, int degrees)
{
    const qreal radius = std::min(area.width(), area.height()) * 0.45;
    painter.translate(area.center());
    painter.setPen(QPen(Qt::darkGray, 24));
    painter.setBrush(Qt::white);
    painter.drawEllipse(QPointF(), radius, radius);
    painter.rotate(degrees);
    painter.setPen(QPen(Qt::red, 10));
    painter.drawLine(QPointF(), QPointF(radius - 40, 0));
}

void timeQPainterAlone(const std::function<void(QPainter &, int step)> &draw)
{
    QImage frame(kScreen, QImage::Format_RGB32);
    std::vector<double> times;
    for (int step = 0; step < 60; ++step) {
        const double start = cpuTime();
        {
            QPainter painter(&frame);
            painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
            draw(painter, step);
        }
        times.push_back(cpuTime() - start);
    }
    std::ranges::sort(times);
    std::printf("| %-40s | %9.1f | | | |\n", "the same with QPainter alone",
                times[times.size() / 2]);
}

void timeChangingLabel(test::Stage &stage, Node &parent, const QString &name)
{
    auto &label = parent.add<Label>({.geometry = QRectF(300, 300, 200, 40)});
    Meter meter(stage);
    for (int i = 0; i < 100; ++i)
        meter.sample([&] { label.setText(QString::number(1000 + 7 * i)); });
    meter.report(name);
}

void timeScrolling(test::Stage &stage, Node &view, int step, const QString &name)
{
    Meter meter(stage);
    for (int i = 1; i <= 100; ++i)
        meter.sample([&] { view.setContentOffset({0, qreal(step * i)}); });
    meter.report(name);
}

void timeStillChart()
{
    for (const int height : {2300, 50'000}) {
        test::Stage stage(kScreen);
        Node &view = stage.show<Node>({.clips = true});
        view.add<CustomPicture>({.geometry = QRectF(0, 0, kScreen.width(), height)}, drawChart);
        timeScrolling(stage, view, 12,
                      QStringLiteral("scroll a custom chart, %1 px tall").arg(height));
    }
}

void timeLabelOverChart()
{
    test::Stage stage(kScreen * 2);
    timeChangingLabel(stage, stage.show<CustomPicture>(drawChart),
                      "a label over custom painting at 4K");
}

void timeDial(Rotation rotation)
{
    test::Stage stage(turned(kScreen, rotation));
    stage.window().setRotation(rotation);
    int degrees = 0;
    auto &dial = stage.show<CustomPicture>(
        [&](QPainter &painter, const QRectF &area) { drawDial(painter, area, degrees); });
    Meter meter(stage);
    for (int i = 0; i < 60; ++i) {
        meter.sample([&] {
            degrees += 3;
            dial.repaint();
        });
    }
    meter.report(rotation == Rotation::None ? "a full-screen custom dial" : "the dial, turned");
    timeQPainterAlone([](QPainter &painter, int step) {
        painter.fillRect(QRect(QPoint(), kScreen), Qt::lightGray);
        drawDial(painter, QRect(QPoint(), kScreen), 3 * step);
    });
}

void timePinch()
{
    QImage photo(4000, 3000, QImage::Format_RGB32);
    QRandomGenerator(1).fillRange(reinterpret_cast<quint32 *>(photo.bits()),
                                  photo.sizeInBytes() / 4);
    photo = photo.convertToFormat(QImage::Format_ARGB32).convertToFormat(QImage::Format_RGB32);
    const auto zoomAt = [](int step) { return 1.4 + 0.04 * step; };

    test::Stage stage(kScreen);
    auto &view = stage.show<ZoomView>();
    view.content().add<Image>(photo);
    stage.window().renderNow();
    view.setZoom(zoomAt(0));
    const QPointF middle = view.rect().center();
    test::Finger still = stage.press(middle - QPointF(100, 0));
    test::Finger moving = stage.press(middle + QPointF(100, 0));
    Meter meter(stage);
    for (int step = 1; step < 60; ++step)
        meter.sample([&] { moving.moveBy({200 * (zoomAt(1) / zoomAt(0) - 1), 0}); });
    still.lift();
    moving.lift();
    meter.report("pinch a 12-megapixel photo");
    timeQPainterAlone([&](QPainter &painter, int step) {
        const qreal scale = zoomAt(step) * kScreen.height() / photo.height();
        painter.drawImage(centeredIn(QRect(QPoint(), kScreen), QSizeF(photo.size()) * scale),
                          photo);
    });
}

void timeTurnedSubtrees()
{
    {
        test::Stage stage(kScreen);
        auto &page = stage.show<Panel>();
        page.setTransform(QTransform().rotate(10));
        timeChangingLabel(stage, page, "a label in a turned subtree");
        Meter meter(stage);
        for (int i = 0; i < 40; ++i)
            meter.sample([&] { page.setTransform(QTransform().rotate(11 + i)); });
        meter.report("turning a whole page");
    }
    test::Stage stage(kScreen);
    Node &view = stage.show<Node>({.clips = true});
    for (int i = 0; i < 200; ++i) {
        auto &card = view.add<Panel>({.geometry = QRectF(400, 500 * i, 1000, 450)});
        card.add<Label>(QString::number(i));
        card.setTransform(QTransform().rotate(5));
    }
    timeScrolling(stage, view, 900, "900 px through 200 turned cards");
    std::printf("| %-40s | %9.1f | | | |\n", "megabytes cached by then",
                double(cachedBytes()) / 1e6);
}

} // namespace

std::vector<Workload> drawingWorkloads()
{
    return {{"chart", timeStillChart},
            {"chart-4k", timeLabelOverChart, {.size = kScreen * 2}},
            {"dial", [] { timeDial(Rotation::None); }},
            {"dial-turned", [] { timeDial(Rotation::Quarter); }, {.size = kScreen.transposed()}},
            {"pinch", timePinch},
            {"layers", timeTurnedSubtrees}};
}

} // namespace bench
