// The layout pass. Nodes are measured within a width limit, and then arranged from the top down.
#include <tactus/scene/node_private.h>

namespace tactus {
namespace {

qreal alignedStart(Align align, qreal start, qreal spare)
{
    if (align == Align::Start || spare <= 0)
        return start;
    return start + (align == Align::End ? spare : spare / 2);
}

} // namespace

const Sizing &Node::sizing() const
{
    return d->sizing;
}

bool Node::isInFlow() const
{
    return d->isVisible && d->placing == NodePrivate::Placing::Flow;
}

void Node::setSizing(const Sizing &sizing)
{
    if (assign(d->sizing, sizing))
        d->onSizingChanged();
}

void Node::setGrow(qreal grow)
{
    if (assign(d->sizing.grow, grow))
        d->onSizingChanged();
}

void Node::setAlign(Align align)
{
    if (assign(d->sizing.align, align))
        d->onSizingChanged();
}

void Node::setWidth(std::optional<Length> width)
{
    if (assign(d->sizing.width, width))
        d->onSizingChanged();
}

void Node::setHeight(std::optional<Length> height)
{
    if (assign(d->sizing.height, height))
        d->onSizingChanged();
}

void Node::setMaxWidth(std::optional<Length> width)
{
    if (assign(d->sizing.maxWidth, width))
        d->onSizingChanged();
}

void Node::setMaxHeight(std::optional<Length> height)
{
    if (assign(d->sizing.maxHeight, height))
        d->onSizingChanged();
}

void Node::setMinWidth(Length width)
{
    if (assign(d->sizing.minWidth, width))
        d->onSizingChanged();
}

void Node::setMinHeight(Length height)
{
    if (assign(d->sizing.minHeight, height))
        d->onSizingChanged();
}

void NodePrivate::onSizingChanged()
{
    measurements = {};
    if (parent)
        of(*parent).invalidateMeasure();
}

void Node::relayout()
{
    if (!checkThread())
        return;
    if (d->bindings)
        d->bindings->forgetTexts();
    d->invalidateContent();
}

void Node::rearrange()
{
    if (checkThread())
        d->markDirty(NodePrivate::Arrange);
}

void NodePrivate::invalidateMeasure()
{
    measurements = {};
    minimumSize.reset();
    markDirty(Arrange);
    // The change goes up only as far as it can affect a size.
    const bool sizeIsGiven = sizing.width && sizing.height;
    if (!parent || sizeIsGiven || placing == Placing::Fixed || !isVisible)
        return;
    if (placing == Placing::Anchored)
        of(*parent).markDirty(Arrange);
    else
        of(*parent).invalidateMeasure();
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
    if (!d->minimumSize) {
        d->minimumSize = QSizeF(0, 0);
        d->callReading("minimumSize", nullptr, [this] { d->minimumSize = minimumSize(); });
    }
    const QSizeF least = *d->minimumSize;
    const Sizing &s = d->sizing;
    return {bounded(size.width(), least.width(), s.width, s.minWidth, s.maxWidth),
            bounded(size.height(), least.height(), s.height, s.minHeight, s.maxHeight)};
}

QSizeF Node::preferredSize(qreal maxWidth) const
{
    if (d->sizing.width && d->sizing.height)
        return boundedSize({});
    const auto measureAfresh = [&] {
        QSizeF size(0, 0);
        d->callReading("measure", &NodeBindings::measuring, [&] {
            size = measure(boundedSize({maxWidth, 0}).width());
        });
        return boundedSize(size);
    };
    QSizeF &unlimited = d->measurements.unlimited;
    auto &limited = d->measurements.limited;
    if (maxWidth == kUnbounded) {
        if (!unlimited.isValid())
            unlimited = measureAfresh();
        return unlimited;
    }
    auto known =
        std::ranges::find(limited, maxWidth, &NodePrivate::Measurements::Limited::maxWidth);
    if (known == limited.end())
        *--known = {maxWidth, measureAfresh()};
    std::rotate(limited.begin(), known, known + 1);
    return limited.front().size;
}

qreal Node::slack(qreal maxWidth) const
{
    NodePrivate::Measurements &known = d->measurements;
    if (known.slackWidth != maxWidth) {
        qreal slack = 0;
        callGuarded("measureSlack", [&] {
            slack = measureSlack(boundedSize({maxWidth, 0}).width());
        });
        if (slack > 0) {
            // A maximum height may have taken some of the slack already.
            const qreal preferred = preferredSize(maxWidth).height();
            const bool isCapped = preferred >= boundedSize({0, kUnbounded}).height();
            slack = isCapped ? 0 : preferred - boundedSize({0, preferred - slack}).height();
        }
        known.slack = std::max(0.0, slack);
        known.slackWidth = maxWidth;
    }
    return known.slack;
}

QSizeF Node::measure(qreal maxWidth) const
{
    const QMarginsF margins = padding();
    const qreal inner = widthInside(margins, maxWidth);
    QSizeF largest(0, 0);
    for (const Node *child : d->children) {
        if (child->isInFlow())
            largest = largest.expandedTo(child->preferredSize(inner));
    }
    return largest.grownBy(margins);
}

void Node::arrange()
{
    if (d->children.empty())
        return;
    const QRectF content = rect().marginsRemoved(padding());
    for (Node *child : d->children) {
        if (child->isInFlow())
            placeIn(*child, content, Qt::Horizontal | Qt::Vertical);
    }
}

void Node::place(Node &child, const QRectF &geometry)
{
    child.d->assignGeometry(mirrored(geometry));
}

void Node::placeIn(Node &child, const QRectF &cell, Qt::Orientations alignedAxes)
{
    const Align align = child.sizing().align;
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

void NodePrivate::layOut()
{
    if (takeDirty(Arrange)) {
        if (takeDirty(Resized))
            TACTUS_EMIT(self.resized(geometry.size()));
        callGuarded("adaptTo", [this] {
            self.adaptTo(geometry.size() / self.styleSheet().environment().textScale);
        });
        callGuarded("arrange", [this] { self.arrange(); });
        for (Node *child : children) {
            const NodePrivate &below = of(*child);
            if (below.placing != Placing::Anchored || !below.isVisible)
                continue;
            const auto preferred = [child](qreal width) { return child->preferredSize(width); };
            self.placeIn(*child, below.extras->anchors.resolve(geometry.size(), preferred), {});
        }
    }
    // The loop uses an index because arranging a child may add to the list.
    if (takeDirty(ArrangeBelow)) {
        for (size_t i = 0; i < dirtyChildren.size(); ++i) // NOLINT(*-loop-convert)
            of(*dirtyChildren[i]).layOut();
    }
}

} // namespace tactus
