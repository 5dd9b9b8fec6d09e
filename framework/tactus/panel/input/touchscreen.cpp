#include <tactus/panel/input/touchscreen.h>

#include <QGuiApplication>
#include <QScreen>
#include <qpa/qplatformscreen.h>

namespace tactus::panel {

using TouchPoint = QWindowSystemInterface::TouchPoint;

QPointF onPrimaryScreen(QPointF fractions)
{
    const QRect screen = QGuiApplication::primaryScreen()->handle()->geometry();
    const auto along = [](qreal fraction, int length) {
        return std::clamp<qreal>(fraction * length, 0, length - 1);
    };
    return screen.topLeft()
        + QPointF(along(fractions.x(), screen.width()), along(fractions.y(), screen.height()));
}

void Touchscreen::handle(const DeviceReport &report)
{
    using Kind = DeviceReport::Kind;
    if (report.kind == Kind::TouchFrame) {
        sendFrame(report.time);
        return;
    }
    const auto find = [&] { return std::ranges::find(m_points, report.code, &TouchPoint::id); };
    // A frame can hold only one state for each slot, but a very quick tap brings a press and a
    // release together. So the frame is sent early.
    if (report.kind != Kind::TouchMove && find() != m_points.end()
        && (find()->state == QEventPoint::Pressed || find()->state == QEventPoint::Released))
        sendFrame(report.time);
    if (report.kind == Kind::TouchDown && find() == m_points.end())
        m_points.emplace_back().id = report.code;

    const auto point = find();
    if (point == m_points.end())
        return;
    if (report.kind == Kind::TouchUp) {
        point->state = QEventPoint::Released;
        point->pressure = 0;
        return;
    }
    if (report.kind == Kind::TouchDown)
        point->state = QEventPoint::Pressed;
    else if (point->state == QEventPoint::Stationary)
        point->state = QEventPoint::Updated;
    point->pressure = 1;
    point->normalPosition = report.position;
    point->area = QRectF(onPrimaryScreen(report.position) - QPointF(0.5, 0.5), QSizeF(1, 1));
}

void Touchscreen::releaseAll(quint32 time)
{
    m_points.removeIf([](const TouchPoint &point) { return point.state == QEventPoint::Pressed; });
    for (TouchPoint &point : m_points)
        point.state = QEventPoint::Released;
    sendFrame(time);
}

void Touchscreen::sendFrame(quint32 time)
{
    const auto rests = [](const TouchPoint &point) {
        return point.state == QEventPoint::Stationary;
    };
    if (std::ranges::all_of(m_points, rests))
        return;
    // The list is updated before the event is sent, because a handler may run a nested event loop
    // that brings more reports.
    const QList<TouchPoint> frame = m_points;
    m_points.removeIf([](const TouchPoint &point) { return point.state == QEventPoint::Released; });
    for (TouchPoint &point : m_points)
        point.state = QEventPoint::Stationary;
    QWindowSystemInterface::handleTouchEvent<QWindowSystemInterface::SynchronousDelivery>(
        nullptr, time, &m_device, frame);
}

} // namespace tactus::panel
