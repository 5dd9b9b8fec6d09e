#pragma once

#include <tactus/core/export.h>

#include <QMarginsF>
#include <QRectF>

#include <functional>

namespace tactus {

/// Ties a node to its parent's edges. Left and right swap where the layout runs right to left.
struct TACTUS_EXPORT Anchors {
    /// The node stretches between two fractions of the parent, less the insets. Where they are
    /// equal it has its preferred size, and the fraction says how far along it sits.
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
    /// Stretches along an axis that `alignment` does not mention: Qt::AlignTop makes a top bar.
    static Anchors at(Qt::Alignment alignment, const QMarginsF &insets = {});

    /// `preferredSize` gives the node's size for a width limit.
    QRectF resolve(QSizeF parent, const std::function<QSizeF(qreal)> &preferredSize) const;

    bool operator==(const Anchors &) const = default;
};

} // namespace tactus
