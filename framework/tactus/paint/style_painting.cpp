// Turns a Style into shapes for a Painter, and into pens, brushes and fonts for a QPainter.
#include <tactus/paint/painter.h>

#include <QFont>
#include <QPainter>
#include <QtMath>

#include <array>

namespace tactus {
namespace {

QBrush brushWithStops(QGradient &shape, const Gradient &gradient, QGradient::CoordinateMode mode)
{
    QGradientStops stops;
    for (const auto &[position, color] : gradient.stops)
        stops.append({position, QColor::fromRgba(color)});
    shape.setStops(stops.isEmpty() ? QGradientStops{{0, Qt::transparent}} : stops);
    shape.setCoordinateMode(mode);
    return shape;
}

QBrush gradientBrush(const Gradient &gradient, const QRectF &area, bool isMirrored,
                     QGradient::CoordinateMode mode = QGradient::LogicalMode)
{
    if (gradient.isRadial) {
        const qreal x = isMirrored ? 1 - gradient.center.x() : gradient.center.x();
        const qreal y = gradient.center.y();
        QRadialGradient circle(x, y, std::hypot(std::max(x, 1 - x), std::max(y, 1 - y)));
        QBrush brush = brushWithStops(circle, gradient, mode);
        brush.setTransform({area.width(), 0, 0, area.height(), area.x(), area.y()});
        return brush;
    }
    // The line is just long enough for two corners to get the first and the last colour.
    const qreal angle = qDegreesToRadians(isMirrored ? -gradient.angle : gradient.angle);
    const QPointF way(std::sin(angle), -std::cos(angle));
    const QPointF half =
        way * (std::abs(way.x() * area.width()) + std::abs(way.y() * area.height())) / 2;
    QLinearGradient line(area.center() - half, area.center() + half);
    return brushWithStops(line, gradient, mode);
}

void paintGradient(Painter &painter, const QRectF &rect, const Style &style, bool isMirrored)
{
    const BoxStyle &box = style.box;
    // Under an opaque border the gradient stops short, or it would fringe the rounded corners.
    const qreal half = std::min(rect.width(), rect.height()) / 2;
    const qreal inset =
        box.radius > 0 && qAlpha(box.border) == 255 ? std::min(box.borderWidth / 2, half) : 0;
    const qreal radius = std::max(0.0, std::min(box.radius, half) - inset);
    const bool isOpaque = box.radius <= 0 && !style.gradient->stops.empty()
        && std::ranges::all_of(style.gradient->stops, [](const Gradient::Stop &stop) {
                              return qAlpha(stop.color) == 255;
                          });
    painter.custom(
        rect, std::tuple(*style.gradient, rect, inset, radius, isMirrored),
        [=, gradient = style.gradient](QPainter &target) {
            const QBrush brush = gradientBrush(*gradient, rect, isMirrored);
            if (isOpaque) {
                target.fillRect(rect.adjusted(-1, -1, 1, 1), brush);
                return;
            }
            target.setPen(Qt::NoPen);
            target.setBrush(brush);
            target.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
        },
        Opaque(isOpaque));
    painter.box(rect, BoxStyle{0, box.border, box.borderWidth, box.radius});
}

void paintSlices(Painter &painter, const QRectF &rect, const QImage &picture,
                 const PictureSlices &slices)
{
    const QMargins &cut = slices.margins;
    // One factor for both axes keeps the corners in shape when they have to shrink.
    const qreal factor =
        std::min({1 / slices.scale, rect.width() / std::max(1, cut.left() + cut.right()),
                  rect.height() / std::max(1, cut.top() + cut.bottom())});
    const std::array sourceX{0, cut.left(), picture.width() - cut.right(), picture.width()};
    const std::array sourceY{0, cut.top(), picture.height() - cut.bottom(), picture.height()};
    const std::array x{rect.left(), rect.left() + cut.left() * factor,
                       rect.right() - cut.right() * factor, rect.right()};
    const std::array y{rect.top(), rect.top() + cut.top() * factor,
                       rect.bottom() - cut.bottom() * factor, rect.bottom()};
    for (size_t row = 0; row < 3; ++row) {
        for (size_t column = 0; column < 3; ++column) {
            painter.picture(
                QRectF(QPointF(x[column], y[row]), QPointF(x[column + 1], y[row + 1])), picture,
                QRect(sourceX[column], sourceY[row], sourceX[column + 1] - sourceX[column],
                      sourceY[row + 1] - sourceY[row]));
        }
    }
}

} // namespace

void Painter::box(const QRectF &rect, const Style &style)
{
    shadow(rect, style.shadow, style.box.radius);
    if (style.gradient)
        paintGradient(*this, rect, style, m_direction == Qt::RightToLeft);
    else
        box(rect, style.box);
    if (style.slices.margins.isNull())
        picture(rect, style.picture, Fit::Stretch, style.box.radius);
    else
        paintSlices(*this, rect, style.picture, style.slices);
}

QBrush Style::brush() const
{
    if (gradient)
        return gradientBrush(*gradient, {0, 0, 1, 1}, false, QGradient::ObjectMode);
    return qAlpha(box.fill) > 0 ? QBrush(QColor::fromRgba(box.fill)) : QBrush();
}

QBrush Style::brush(const QRectF &area, Qt::LayoutDirection direction) const
{
    return gradient ? gradientBrush(*gradient, area, direction == Qt::RightToLeft) : brush();
}

QPen Style::pen() const
{
    if (qAlpha(box.border) == 0 || box.borderWidth <= 0)
        return Qt::NoPen;
    return {QColor::fromRgba(box.border), box.borderWidth, Qt::SolidLine, Qt::RoundCap,
            Qt::RoundJoin};
}

QPen Style::textPen() const
{
    return QColor::fromRgba(text.color);
}

QFont Style::font() const
{
    return text.font.toQFont();
}

} // namespace tactus
