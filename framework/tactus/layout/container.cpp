#include <tactus/layout/container.h>

namespace tactus {

void Container::setPadding(Spacing vertical, Spacing horizontal)
{
    if (!checkThread())
        return;
    const std::pair wanted(vertical, horizontal);
    if (std::exchange(m_padding, wanted) != wanted)
        relayout();
}

void Container::paint(Painter &painter) const
{
    if (isSolid())
        painter.box(rect(), style("panel"));
}

QMarginsF Container::padding() const
{
    if (!m_padding)
        return isSolid() ? style("panel").padding : QMarginsF();
    const qreal vertical = styleSheet().pixels(m_padding->first);
    const qreal horizontal = styleSheet().pixels(m_padding->second);
    return {horizontal, vertical, horizontal, vertical};
}

QSizeF Container::minimumSize() const
{
    return isSolid() ? style("panel").minSize : QSizeF(0, 0);
}

qreal Stack::measureSlack(qreal maxWidth) const
{
    const qreal width = widthInside(padding(), maxWidth);
    qreal preferred = 0;
    qreal least = 0;
    for (const Node *child : allChildNodes()) {
        if (child->isInFlow()) {
            const qreal height = child->preferredSize(width).height();
            preferred = std::max(preferred, height);
            least = std::max(least, height - child->slack(width));
        }
    }
    return preferred - least;
}

} // namespace tactus
