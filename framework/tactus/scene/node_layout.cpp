// The layout pass: measure with a width limit, cache, then arrange from the top down.
#include <tactus/scene/node.h>

#include <tactus/core/logging.h>

namespace tactus {
namespace {

qreal alignedStart(Align align, qreal start, qreal spare)
{
    if (align == Align::Start || spare <= 0)
        return start;
    return start + (align == Align::End ? spare : spare / 2);
}

} // namespace

void Node::setSizing(const Sizing &sizing)
{
    if (std::exchange(m_sizing, sizing) == sizing)
        return;
    m_measurements = {};
    if (m_parent)
        m_parent->invalidateMeasure();
}

void Node::relayout()
{
    repaint();
    invalidateMeasure();
}

void Node::invalidateMeasure()
{
    for (Node *node = this; node; node = node->m_parent) {
        node->m_measurements = {};
        node->m_minimumSize.reset();
        node->rearrange();
        const bool sizeIsGiven = node->m_sizing.width && node->m_sizing.height;
        if (sizeIsGiven || node->m_placing == Placing::Fixed || !node->m_isVisible)
            break;
        if (node->m_placing == Placing::Anchored) {
            if (node->m_parent)
                node->m_parent->rearrange();
            break;
        }
    }
}

QSizeF Node::boundedSize(QSizeF size) const
{
    const StyleSheet &sheet = styleSheet();
    const auto bounded = [&](qreal value, qreal ownMinimum, const std::optional<Length> &exact,
                             Length minimum, const std::optional<Length> &maximum) {
        if (exact)
            return sheet.pixels(*exact);
        value = std::max(value, ownMinimum);
        return std::max(maximum ? std::min(value, sheet.pixels(*maximum)) : value,
                        sheet.pixels(minimum));
    };
    if (!m_minimumSize)
        m_minimumSize = minimumSize();
    const QSizeF least = *m_minimumSize;
    const Sizing &s = m_sizing;
    return {bounded(size.width(), least.width(), s.width, s.minWidth, s.maxWidth),
            bounded(size.height(), least.height(), s.height, s.minHeight, s.maxHeight)};
}

QSizeF Node::preferredSize(qreal maxWidth) const
{
    if (m_sizing.width && m_sizing.height)
        return boundedSize({});
    for (const Measurement &known : m_measurements) {
        if (known.maxWidth == maxWidth)
            return known.size;
    }
    const QSizeF size = boundedSize(measure(boundedSize({maxWidth, 0}).width()));
    m_measurements = {Measurement{maxWidth, size}, m_measurements[0]};
    return size;
}

QSizeF Node::measure(qreal maxWidth) const
{
    const QMarginsF margins = padding();
    const qreal inner = widthInside(margins, maxWidth);
    QSizeF largest(0, 0);
    for (const Node *child : m_children) {
        if (child->isInFlow())
            largest = largest.expandedTo(child->preferredSize(inner));
    }
    return largest.grownBy(margins);
}

void Node::arrange()
{
    if (m_children.empty())
        return;
    const QRectF content = rect().marginsRemoved(padding());
    for (Node *child : m_children) {
        if (child->isInFlow())
            placeIn(*child, content, Qt::Horizontal | Qt::Vertical);
    }
}

void Node::place(Node &child, const QRectF &geometry)
{
    child.assignGeometry(mirrored(geometry));
}

void Node::placeIn(Node &child, const QRectF &cell, Qt::Orientations alignedAxes)
{
    const Align align = child.m_sizing.align;
    QSizeF size = cell.size();
    if (align != Align::Stretch) {
        const QSizeF preferred = child.preferredSize(cell.width()).boundedTo(size);
        size = {alignedAxes & Qt::Horizontal ? preferred.width() : size.width(),
                alignedAxes & Qt::Vertical ? preferred.height() : size.height()};
    }
    size = child.boundedSize(size);
    place(child,
          {QPointF(alignedStart(align, cell.left(), cell.width() - size.width()),
                   alignedStart(align, cell.top(), cell.height() - size.height())),
           size});
}

void Node::layOut()
{
    if (m_retained.take(Retained::Arrange)) {
        if (m_retained.take(Retained::Resized))
            callGuarded("A receiver of resized", [this] { emit resized(m_geometry.size()); });
        callGuarded("arrange", [this] {
            adaptTo(m_geometry.size() / styleSheet().environment().textScale);
            arrange();
        });
        for (Node *child : m_children) {
            if (child->m_placing != Placing::Anchored || !child->m_isVisible)
                continue;
            const auto preferred = [child](qreal width) { return child->preferredSize(width); };
            callGuarded("measure", [&] {
                placeIn(*child, child->m_extras->anchors.resolve(rect().size(), preferred), {});
            });
        }
    }
    // By index: arranging may add to the list.
    if (m_retained.take(Retained::ArrangeBelow)) {
        for (size_t i = 0; i < m_retained.dirtyChildren.size(); ++i) // NOLINT(*-loop-convert)
            m_retained.dirtyChildren[i]->layOut();
    }
}

} // namespace tactus
