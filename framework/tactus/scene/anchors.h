#pragma once

#include <tactus/core/export.h>

#include <QMarginsF>
#include <QRectF>

#include <functional>

namespace tactus {

/// Ties a node to its parent's edges. Left and right swap where the layout runs right to left.
struct TACTUS_EXPORT Anchors {
    /// The node stretches between the fractions `from` and `to` of the parent, minus the insets. If
    /// the two are equal, it keeps its preferred size, and the fraction gives its position.
    struct Axis {
        qreal from = 0;
        qreal to = 1;
        qreal insetBefore = 0;
        qreal insetAfter = 0;

        bool operator==(const Axis &) const = default;
    };

    Axis horizontal{};
    Axis vertical{};

    static Anchors fill(const QMarginsF &insets = {}) { return at({}, insets); }
    /// Aligns the node in its parent. It stretches along any axis that `alignment` does not
    /// mention, so Qt::AlignTop makes a top bar.
    static Anchors at(Qt::Alignment alignment, const QMarginsF &insets = {});

    /// Returns the node's rectangle in a parent of this size. `preferredSize` gives the node's size
    /// for a width limit.
    QRectF resolve(QSizeF parent, const std::function<QSizeF(qreal)> &preferredSize) const;

    bool operator==(const Anchors &) const = default;
};

} // namespace tactus
