#include <tactus/widgets/scrolling/scroll_indicator.h>

#include <tactus/widgets/scrolling/scroller.h>

namespace tactus {
namespace {

constexpr Part kThumbPart = "scroller/indicator";

struct ThumbSpan {
    qreal start;
    qreal length;
};

/// Returns the thumb's position and length on its track. The thumb shrinks during overscroll.
ThumbSpan thumbOn(const ScrollAxis &axis, qreal track, qreal shortest)
{
    const qreal inside = axis.bounded(axis.position());
    const qreal natural = track * axis.viewport() / (axis.viewport() + axis.maximum());
    const qreal squeeze = 1 - std::abs(axis.position() - inside) / axis.viewport();
    const qreal length = std::round(std::min(track, std::max(natural, shortest)) * squeeze);
    return {std::round((track - length) * inside / axis.maximum()), length};
}

QRgb weakened(QRgb color, qreal strength)
{
    return (color & RGB_MASK) | QRgb(qRound(qAlpha(color) * strength)) << 24;
}

} // namespace

void ScrollIndicator::light()
{
    m_delay.stop();
    if (m_strength.target() != 1 || m_strength.value() != 1)
        m_strength.reset(1);
}

void ScrollIndicator::fadeSoon()
{
    if (m_strength.target() == 1)
        m_delay.start(700ms, [this] { m_strength.runTo(0, style(kThumbPart).transition); });
}

void ScrollIndicator::paint(Painter &painter) const
{
    const bool stays = m_scroller.indicator() == Scroller::Indicator::Always;
    const qreal strength = stays ? 1 : m_strength.value();
    if (rect().isEmpty())
        return;
    if (strength > 0)
        paintThumbs(painter, strength);
    if (strength < 1 && m_scroller.m_showsMore)
        paintEdges(painter, 1 - strength);
}

void ScrollIndicator::paintEdges(Painter &painter, qreal strength) const
{
    const Style &shade = style("scroller/more");
    const qreal depth = std::min(shade.minSize.height(), 32.0);
    const QSizeF size = rect().size();
    for (const bool isDown : {true, false}) {
        const ScrollAxis &axis = m_scroller.axis(isDown ? Qt::Vertical : Qt::Horizontal);
        for (const bool atEnd : {false, true}) {
            const qreal hidden = atEnd ? axis.maximum() - axis.position() : axis.position();
            for (int band = 0; band < depth && hidden >= 1 && axis.maximum() > 0; ++band) {
                const qreal at = atEnd ? axis.viewport() - band - 1 : band;
                painter.fill(mirrored(isDown ? QRectF(0, at, size.width(), 1)
                                             : QRectF(at, 0, 1, size.height())),
                             weakened(shade.box.fill, strength * std::pow(1 - band / depth, 2)));
            }
        }
    }
}

void ScrollIndicator::paintThumbs(Painter &painter, qreal strength) const
{
    const Style &thumb = style(kThumbPart);
    BoxStyle box = thumb.box;
    for (QRgb *color : {&box.fill, &box.border})
        *color = weakened(*color, strength);

    const QRectF track = rect().marginsRemoved(thumb.padding);
    const qreal thickness = thumb.minSize.width();
    if (const ScrollAxis &down = m_scroller.axis(Qt::Vertical); down.maximum() > 0) {
        const auto [y, height] = thumbOn(down, track.height(), thumb.minSize.height());
        painter.box(mirrored({track.right() - thickness, track.y() + y, thickness, height}), box);
    }
    if (const ScrollAxis &across = m_scroller.axis(Qt::Horizontal); across.maximum() > 0) {
        const auto [x, width] = thumbOn(across, track.width(), thumb.minSize.height());
        painter.box(mirrored({track.x() + x, track.bottom() - thickness, width, thickness}), box);
    }
}

} // namespace tactus
