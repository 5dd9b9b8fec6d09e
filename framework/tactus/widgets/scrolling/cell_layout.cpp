#include <tactus/widgets/scrolling/cell_layout.h>

#include <tactus/widgets/scrolling/axes.h>

namespace tactus {

qreal CellLayout::pitch() const
{
    return axes::along(way, cell) + gap;
}

qreal CellLayout::offsetOf(int item) const
{
    const int line = item / perLine;
    return line * pitch();
}

QRectF CellLayout::rectOf(int item) const
{
    const QPointF corner(padding.left() + item % perLine * (cell.width() + gap), padding.top());
    return {corner + axes::pointOn(way, offsetOf(item)), cell};
}

QSizeF CellLayout::sizeFor(int count) const
{
    if (count == 0)
        return QSizeF(0, 0).grownBy(padding);
    const QPointF end = QPointF(perLine * (cell.width() + gap) - gap, cell.height())
        + axes::pointOn(way, offsetOf(count - 1));
    return QSizeF(end.x(), end.y()).grownBy(padding);
}

ItemRange CellLayout::itemsIn(qreal offset, qreal length, int count) const
{
    if (count == 0)
        return {};
    const qreal start = offset - axes::along(way, QPointF(padding.left(), padding.top()));
    const qreal lines = std::ceil(qreal(count) / perLine);
    const qreal first = std::clamp(std::floor((start + gap) / pitch()), 0.0, lines - 1);
    const qreal end = std::clamp(std::ceil((start + length) / pitch()), first + 1, lines);
    return {int(first * perLine), int(std::min<qreal>(end * perLine, count))};
}

ItemRange CellLayout::lineOf(int item, int count) const
{
    if (item < 0 || item >= count)
        return {};
    const int first = item - item % perLine;
    return {first, first + std::min(perLine, count - first)};
}

} // namespace tactus
