#include <tactus/widgets/controls/switch.h>

namespace tactus {

QSizeF Switch::markSize() const
{
    const QSizeF thumb = sizeAroundIcon("switch/thumb");
    return style("switch/track").sizeFor(QSizeF(2 * thumb.width(), thumb.height()));
}

void Switch::paintMark(Painter &painter, const QRectF &area) const
{
    const Style track = look("switch/track");
    painter.box(mirrored(area), track);

    const Style thumb = look("switch/thumb");
    const QRectF lane = area.marginsRemoved(track.padding);
    QRectF place(lane.topLeft(), QSizeF(lane.height(), lane.height()));
    place.translate((lane.width() - place.width()) * ease(Easing::InOutSine, checkedAmount()), 0);
    painter.box(mirrored(place), thumb);
    painter.icon(mirrored(place.marginsRemoved(thumb.padding)), QStringLiteral("check"),
                 thumb.text.color);
}

} // namespace tactus
