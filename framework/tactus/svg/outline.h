// The one place that uses Qt SVG. This header is not part of the public API.
#pragma once

#include <QPainterPath>
#include <QPen>
#include <QTransform>

namespace tactus::svg {

/// One shape, as Qt SVG would draw it.
struct Outline {
    /// Returns the area that the pen covers. A line with absurdly many dashes becomes solid.
    QPainterPath strokedArea() const;

    QPainterPath path;
    QTransform transform;
    QBrush fill;
    QPen pen{Qt::NoPen};
};

/// Has Qt SVG interpret the markup for one shape and its gradients. The reader writes that markup
/// itself, so Qt SVG never sees a link, a script, an entity or any nesting from the file.
Outline traceOutline(const QString &markup);

} // namespace tactus::svg
