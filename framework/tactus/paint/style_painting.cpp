// Turns a Style into shapes for a Painter, and into pens, brushes and fonts for a QPainter.
#include <tactus/paint/painter.h>

#include <QFont>
#include <QPen>

namespace tactus {

void Painter::box(const QRectF &rect, const Style &style)
{
    shadow(rect, style.shadow, style.box.radius);
    box(rect, style.box);
    picture(rect, style.picture, Fit::Stretch, style.box.radius);
}

QBrush Style::brush() const
{
    return qAlpha(box.fill) > 0 ? QBrush(QColor::fromRgba(box.fill)) : QBrush();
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
