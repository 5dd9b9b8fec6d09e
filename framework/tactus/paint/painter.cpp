#include <tactus/paint/painter.h>

#include <tactus/core/logging.h>
#include <tactus/paint/sprites.h>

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

} // namespace

Painter::Painter(Drawing &drawing, Qt::LayoutDirection direction)
    : m_drawing(drawing), m_direction(direction)
{
}

template <typename Content>
void Painter::record(const QRectF &rect, Content content)
{
    if (rect.isValid())
        m_drawing.push_back({rect, std::move(content), m_clip});
}

void Painter::box(const QRectF &rect, const Style &style)
{
    if (const ShadowStyle &shadow = style.shadow; qAlpha(shadow.color) > 0 && rect.isValid()) {
        const qreal blur = shadow.blur;
        record(rect.adjusted(-blur, -blur, blur, blur).translated(0, shadow.offset),
               Shape::Shadow{shadow.color, blur, style.box.radius});
    }
    box(rect, style.box);
    picture(rect, style.picture, Fit::Stretch, style.box.radius);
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

void Painter::custom(const QRectF &bounds, std::function<void(QPainter &)> paint)
{
    record(bounds, Shape::Custom{std::make_shared<PaintedSprite>(std::move(paint))});
}

} // namespace tactus
