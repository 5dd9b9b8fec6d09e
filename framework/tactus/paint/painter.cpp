#include <tactus/paint/painter.h>

#include <tactus/core/logging.h>
#include <tactus/paint/outline.h>
#include <tactus/paint/painting.h>

#include <QPolygonF>
#include <QSet>

namespace tactus {
namespace {

/// Warns once for each name. Names may come from data, so only so many are remembered.
void warnOfUnknownIcon(const QString &name)
{
    constexpr qsizetype kMostWarnings = 100;
    static QSet<QString> warned;
    if (warned.size() < kMostWarnings && !warned.contains(name)) {
        warned.insert(name);
        qCWarning(logGeneral, "There is no icon \"%s\".", qUtf8Printable(name));
    }
}

QPainterPath pathThrough(const QPolygonF &points)
{
    QPainterPath path;
    path.reserve(int(points.size()));
    bool isPenDown = false;
    for (const QPointF point : points) {
        const bool isFinite = std::isfinite(point.x()) && std::isfinite(point.y());
        if (isFinite && isPenDown)
            path.lineTo(point);
        else if (isFinite)
            path.moveTo(point);
        isPenDown = isFinite;
    }
    return path;
}

} // namespace

Painter::Painter(Drawing &drawing, Qt::LayoutDirection direction)
    : m_drawing(drawing), m_direction(direction)
{
}

template <typename Content>
void Painter::record(const QRectF &rect, Content content)
{
    if (rect.isValid())
        m_drawing.push_back({rect, std::move(content), m_clip, m_clipRadius});
}

void Painter::setClip(std::optional<QRectF> rect, qreal radius)
{
    m_clip = rect;
    m_clipRadius = rect && radius > 0 ? float(radius) : 0;
}

void Painter::shadow(const QRectF &rect, const ShadowStyle &style, qreal radius)
{
    if (qAlpha(style.color) > 0 && rect.isValid()) {
        const qreal blur = style.blur;
        record(rect.adjusted(-blur, -blur, blur, blur).translated(0, style.offset),
               Shape::Shadow{style.color, blur, radius});
    }
}

void Painter::box(const QRectF &rect, const BoxStyle &style)
{
    if (qAlpha(style.fill) > 0 || (qAlpha(style.border) > 0 && style.borderWidth > 0))
        record(rect, style);
}

void Painter::text(const QRectF &rect, const QString &words, const Style &style)
{
    const QMarginsF &padding = style.padding;
    const qreal shift = m_direction == Qt::RightToLeft ? padding.right() - padding.left() : 0;
    text(rect.marginsRemoved(padding).translated(shift, 0), words, style.text);
}

void Painter::text(const QRectF &rect, const QString &words, const TextStyle &style)
{
    if (words.isEmpty() || rect.width() <= 0)
        return;
    TextLayout layout = style.layOut(words, rect.width(), m_direction);
    if (layout.lineCount() > 1 && layout.size().height() > rect.height() + 0.5) {
        TextStyle shorter = style;
        shorter.maxLines = std::max(1, int((rect.height() + 0.5) / style.linePitch()));
        layout = shorter.layOut(words, rect.width(), m_direction);
    }

    QPointF topLeft = centeredIn(rect, layout.size()).topLeft();
    if (style.align != TextAlign::Center) {
        const bool atLeft = (style.align == TextAlign::Start) == (m_direction != Qt::RightToLeft);
        topLeft.setX(atLeft ? rect.left() : rect.right() - layout.size().width());
    }
    text(topLeft, layout, style.color);
}

void Painter::text(QPointF topLeft, const TextLayout &layout, QRgb color)
{
    if (qAlpha(color) > 0)
        record(layout.inkBounds().translated(topLeft), Shape::Words{layout, topLeft, color});
}

void Painter::icon(const QRectF &rect, const QString &name, QRgb color)
{
    const qreal size = std::min(rect.width(), rect.height());
    if (name.isEmpty() || size <= 0)
        return;
    const TextLayout glyph(name, Font({.family = Font::kIconFamily, .size = size}),
                           {.lineHeight = 1});
    // The font joins the letters of a name that it knows into one square glyph.
    if (glyph.size().width() > 1.5 * size) {
        warnOfUnknownIcon(name);
        return;
    }
    text(centeredIn(rect, glyph.size()).topLeft(), glyph, color);
}

void Painter::picture(const QRectF &rect, const QImage &image, Fit fit, qreal radius)
{
    if (image.isNull() || !rect.isValid())
        return;
    QRectF target = rect;
    QRect source = image.rect();
    if (fit == Fit::Contain) {
        target = centeredIn(rect, QSizeF(image.size()).scaled(rect.size(), Qt::KeepAspectRatio));
    } else if (fit == Fit::Cover) {
        const QSizeF kept = rect.size().scaled(image.size(), Qt::KeepAspectRatio);
        source &= Placement().snapped(centeredIn(source, kept.expandedTo({1, 1})));
    }
    record(target, Shape::Picture{image, source, std::max<qreal>(0, radius)});
}

void Painter::frame(const QRectF &rect, const QImage &image, Fit fit, qreal radius, bool mirrored)
{
    const size_t before = m_drawing.size();
    picture(rect,
            image.convertToFormat(image.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied
                                                          : QImage::Format_RGB32),
            fit, radius);
    if (m_drawing.size() > before) {
        auto &recorded = std::get<Shape::Picture>(m_drawing.back().content);
        recorded.isFrame = true;
        recorded.isMirrored = mirrored;
    }
}

void Painter::picture(const QRectF &rect, const QImage &image, const QRect &source)
{
    if (const QRect inside = source & image.rect(); !inside.isEmpty())
        record(rect, Shape::Picture{image, inside, 0});
}

void Painter::line(QPointF from, QPointF to, const Stroke &stroke)
{
    polyline(QPolygonF({from, to}), stroke);
}

void Painter::polyline(const QPolygonF &points, const Stroke &stroke)
{
    path(pathThrough(points), 0, stroke);
}

void Painter::polygon(const QPolygonF &corners, QRgb fill, const Stroke &stroke)
{
    QPainterPath edges = pathThrough(corners);
    edges.closeSubpath();
    path(edges, fill, stroke);
}

void Painter::arc(const QRectF &rect, qreal startDegrees, qreal spanDegrees, const Stroke &stroke)
{
    if (!std::isfinite(startDegrees + spanDegrees))
        return;
    QPainterPath curve;
    curve.arcMoveTo(rect, std::fmod(startDegrees, 360));
    curve.arcTo(rect, std::fmod(startDegrees, 360), spanDegrees);
    path(curve, 0, stroke);
}

void Painter::ellipse(const QRectF &rect, QRgb fill, const Stroke &stroke)
{
    QPainterPath curve;
    curve.addEllipse(rect);
    path(curve, fill, stroke);
}

void Painter::path(const QPainterPath &path, QRgb fill, const Stroke &stroke)
{
    const auto add = [&](QRgb color, std::optional<Stroke> pen) {
        if (qAlpha(color) == 0 || path.isEmpty())
            return;
        const auto outline = std::make_shared<Outline>(path, pen);
        record(outline->bounds(), Shape::Figure{outline, color});
    };
    add(fill, std::nullopt);
    if (stroke.width > 0)
        add(stroke.color, stroke);
}

void Painter::custom(const QRectF &bounds, PaintFunction paint)
{
    custom(bounds, {}, std::move(paint));
}

void Painter::custom(const QRectF &bounds, PaintKey key, PaintFunction paint, Opaque opaque)
{
    record(bounds,
           Shape::Custom{
               std::make_shared<Painting>(bounds, std::move(key), std::move(paint), opaque)});
}

} // namespace tactus
