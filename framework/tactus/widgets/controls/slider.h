#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/controls/abstract_slider.h>

#include <QLineF>

namespace tactus {

/// Lets the user pick a number in a range by dragging along a track, tapping it, or pressing the
/// arrow keys.
///
/// A press alone does not change the value. A drag at right angles to the track goes to the
/// enclosing scroller.
class TACTUS_EXPORT Slider : public AbstractSlider, protected ClickHandler {
    Q_OBJECT

public:
    /// The value starts at `minimum`.
    explicit Slider(qreal minimum = 0, qreal maximum = 100, qreal step = 0);

    Qt::Orientation orientation() const { return m_orientation; }
    /// A vertical slider has its minimum at the bottom.
    void setOrientation(Qt::Orientation orientation);

    /// Returns where the thumb's centre would be for `value`, in the slider's own coordinates.
    QPointF positionOf(qreal value) const;

protected:
    void paint(Painter &painter) const override;
    QSizeF measure(qreal maxWidth) const override;

    void onHoldStarted(PointerEvent &event) override;
    void onClick(PointerEvent &event) override;
    bool acceptsDrag(const PointerEvent &event) const override;
    void onDrag(PointerEvent &event) override;
    void onMove(MoveEvent &event) override;

private:
    bool isHorizontal() const { return m_orientation == Qt::Horizontal; }
    qreal along(QPointF vector) const { return isHorizontal() ? vector.x() : vector.y(); }
    QSizeF oriented(QSizeF size) const { return isHorizontal() ? size : size.transposed(); }
    QSizeF thumbSize() const { return oriented(style("slider/thumb").minSize); }
    /// Returns the line along which the thumb's centre moves, from the minimum to the maximum.
    QLineF travel() const;
    bool isOnThumb(QPointF local) const;
    qreal valueAt(QPointF local) const;

    Qt::Orientation m_orientation = Qt::Horizontal;
    /// The finger's offset from the thumb's centre, or zero if the finger landed off the thumb.
    QPointF m_grabOffset;
};

} // namespace tactus
