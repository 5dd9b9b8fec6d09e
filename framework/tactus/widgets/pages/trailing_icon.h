#pragma once

#include <tactus/scene/node.h>

namespace tactus {

/// Returns the width to reserve for an icon after a caption, including the gap.
inline qreal trailingIconWidth(const Style &style)
{
    return style.iconSize + style.gap;
}

/// Paints an icon at the end of `node`, within the padding.
inline void paintTrailingIcon(Painter &painter, const Node &node, const Style &style,
                              const QString &name)
{
    const qreal side = style.iconSize;
    const QPointF corner(node.rect().right() - style.padding.right() - side,
                         node.rect().center().y() - side / 2);
    painter.icon(node.mirrored({corner, QSizeF(side, side)}), name, style.text.color);
}

} // namespace tactus
