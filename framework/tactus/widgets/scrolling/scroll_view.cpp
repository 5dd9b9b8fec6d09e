#include <tactus/widgets/scrolling/scroll_view.h>

#include <tactus/widgets/scrolling/axes.h>

namespace tactus {

Node *ScrollView::content() const
{
    const auto children = viewport().allChildNodes();
    return children.empty() ? nullptr : children.front();
}

void ScrollView::clearContent()
{
    viewport().destroyChildren();
    scrollTo({});
}

QSizeF ScrollView::contentSize(qreal width) const
{
    const Node *node = content();
    if (!node || !node->isVisible())
        return {0, 0};
    if (!node->isInFlow())
        return {node->geometry().right(), node->geometry().bottom()};
    return node->preferredSize(orientations() & Qt::Horizontal ? kUnbounded : width);
}

QSizeF ScrollView::measure(qreal maxWidth) const
{
    return contentSize(maxWidth).boundedTo({maxWidth, kUnbounded});
}

void ScrollView::arrangeContent()
{
    QSizeF size = contentSize(rect().width()).expandedTo(rect().size());
    if (!(orientations() & Qt::Horizontal))
        size.setWidth(rect().width());
    Node *node = content();
    const bool isInFlow = node && node->isInFlow();
    // The content gives up its slack if that saves scrolling.
    const qreal excess = size.height() - rect().height();
    if (!(orientations() & Qt::Vertical)
        || (isInFlow && excess > 0 && excess <= node->slack(size.width())))
        size.setHeight(rect().height());
    if (isInFlow)
        placeIn(*node, {QPointF(), size}, Qt::Horizontal | Qt::Vertical);
    setContentSize(size);
}

Scroller::Stops ScrollView::itemStops(Qt::Orientation orientation, qreal position) const
{
    Stops stops{0, kUnbounded};
    const Node *node = content();
    if (!node)
        return stops;
    const auto startOf = [&](const Node *item) {
        return axes::along(orientation, node->mirrored(item->geometry()).topLeft());
    };
    // Each item snaps to where the first item lies before scrolling, which keeps the leading
    // padding.
    qreal lead = kUnbounded;
    for (const Node *item : node->allChildNodes())
        lead = item->isVisible() ? std::min(lead, startOf(item)) : lead;
    for (const Node *item : node->allChildNodes()) {
        if (!item->isVisible())
            continue;
        if (const qreal stop = startOf(item) - lead; stop <= position)
            stops.before = std::max(stops.before, stop);
        else
            stops.after = std::min(stops.after, stop);
    }
    return stops;
}

} // namespace tactus
