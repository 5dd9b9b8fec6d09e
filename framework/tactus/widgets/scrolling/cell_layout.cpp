#include <tactus/widgets/scrolling/cell_layout.h>

#include <tactus/widgets/scrolling/axes.h>

namespace tactus {

qreal CellLayout::pitch() const
{
    return axes::along(way, cell) + gap;
}

qreal CellLayout::offsetOf(int item) const
{
    if (heights)
        return heights->sumBefore(item, cell.height()) + item * gap;
    const int line = item / perLine;
    return line * pitch();
}

int CellLayout::itemAt(qreal offset) const
{
    constexpr int kLastItem = std::numeric_limits<int>::max() - 1;
    if (!heights) {
        const int lastLine = kLastItem / perLine;
        return int(std::clamp<qreal>(std::floor(offset / pitch()), 0, lastLine)) * perLine;
    }
    int low = 0;
    for (int high = kLastItem; low < high;) {
        const int middle = high - (high - low) / 2;
        if (offsetOf(middle) <= offset)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

qreal CellLayout::leadOf(int item) const
{
    return heights ? heights->find(item).value_or(RowHeights::Height()).lead : 0;
}

QRectF CellLayout::rectOf(int item) const
{
    const QPointF corner(padding.left() + item % perLine * (cell.width() + gap), padding.top());
    const auto own = heights ? heights->find(item) : std::nullopt;
    return {corner + axes::pointOn(way, offsetOf(item)),
            QSizeF(cell.width(), own ? own->total : cell.height())};
}

QSizeF CellLayout::sizeFor(int count) const
{
    if (count == 0)
        return QSizeF(0, 0).grownBy(padding);
    const QPointF end = QPointF(perLine * (cell.width() + gap) - gap, rectOf(count - 1).height())
        + axes::pointOn(way, offsetOf(count - 1));
    return QSizeF(end.x(), end.y()).grownBy(padding);
}

ItemRange CellLayout::itemsIn(qreal offset, qreal length, int count) const
{
    if (count == 0)
        return {};
    const qreal start = offset - axes::along(way, QPointF(padding.left(), padding.top()));
    const int first = std::min(itemAt(start + gap), count - 1);
    // A line that begins exactly at the far edge is not in view.
    const int last = std::clamp(itemAt(start + length - 0.001), first, count - 1);
    return {lineOf(first, count).first, lineOf(last, count).end};
}

ItemRange CellLayout::lineOf(int item, int count) const
{
    if (item < 0 || item >= count)
        return {};
    const int first = item - item % perLine;
    return {first, first + std::min(perLine, count - first)};
}

} // namespace tactus
