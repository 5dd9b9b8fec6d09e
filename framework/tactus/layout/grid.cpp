#include <tactus/layout/grid.h>

namespace tactus {
namespace {

qreal spanOf(int count, qreal length, qreal gap)
{
    return count > 0 ? count * (length + gap) - gap : 0;
}

} // namespace

void Grid::setSpec(const GridSpec &spec)
{
    if (assign(m_spec, spec))
        relayout();
}

QSizeF Grid::largestChild(qreal maxWidth) const
{
    QSizeF largest = m_spec.minCell * styleSheet().environment().textScale;
    for (const Node *child : allChildNodes()) {
        if (child->isInFlow())
            largest = largest.expandedTo(child->preferredSize(maxWidth));
    }
    return largest;
}

Grid::Cells Grid::cellsFor(qreal width) const
{
    const auto count = int(std::ranges::count_if(allChildNodes(), &Node::isInFlow));
    Cells cells{.columns = m_spec.columns, .gap = styleSheet().pixels(m_spec.gap)};
    qreal narrowest = m_spec.minCell.width() * styleSheet().environment().textScale;
    if (narrowest <= 0 && (cells.columns <= 0 || width == kUnbounded))
        narrowest = largestChild(kUnbounded).width();

    if (width == kUnbounded) {
        cells.columns = cells.columns > 0 ? cells.columns : std::max(1, count);
        width = spanOf(cells.columns, narrowest, cells.gap);
    } else if (cells.columns <= 0) {
        const qreal fitting = (width + cells.gap) / std::max<qreal>(1, narrowest + cells.gap);
        cells.columns = std::max(1, int(fitting + 1e-6));
    }
    cells.rows = (count + cells.columns - 1) / cells.columns;
    const qreal cellWidth = std::max<qreal>(0, (width + cells.gap) / cells.columns - cells.gap);
    const qreal lowest = m_spec.minCell.height() * styleSheet().environment().textScale;
    cells.size = {cellWidth, m_spec.fitsChildren ? largestChild(cellWidth).height() : lowest};
    return cells;
}

QSizeF Grid::measure(qreal maxWidth) const
{
    const Cells cells = cellsFor(widthInside(padding(), maxWidth));
    const Cells natural = m_spec.columns > 0 ? cellsFor(kUnbounded) : cells;
    const qreal cellWidth = std::min(cells.size.width(), natural.size.width());
    return QSizeF(spanOf(cells.columns, cellWidth, cells.gap),
                  spanOf(cells.rows, cells.size.height(), cells.gap))
        .grownBy(padding());
}

void Grid::arrange()
{
    const QRectF area = rect().marginsRemoved(padding());
    Cells cells = cellsFor(area.width());
    if (m_spec.fillsHeight && cells.rows > 0)
        cells.size.setHeight((area.height() + cells.gap) / cells.rows - cells.gap);

    int index = 0;
    for (Node *child : allChildNodes()) {
        if (!child->isInFlow())
            continue;
        const auto [row, column] = std::div(index++, cells.columns);
        const QPointF corner(column * (cells.size.width() + cells.gap),
                             row * (cells.size.height() + cells.gap));
        placeIn(*child, {area.topLeft() + corner, cells.size}, Qt::Horizontal | Qt::Vertical);
    }
}

} // namespace tactus
