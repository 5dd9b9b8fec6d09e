#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/selectable.h>

#include <QLineF>

namespace tactus {

/// Lets the user pick a number in a range by dragging along a track, tapping it, or pressing the
/// arrow keys.
///
/// A press alone does not change the value. A drag at right angles to the track goes to the
/// enclosing scroller. If a drag is cancelled, or the slider is disabled or hidden during it, the
/// previous value is restored.
class TACTUS_EXPORT Slider : public Selectable, protected ClickHandler, protected DragHandler {
    Q_OBJECT
    Q_PROPERTY(qreal value READ value WRITE setValue NOTIFY valueChanged)
    Q_PROPERTY(qreal minimum READ minimum NOTIFY rangeChanged)
    Q_PROPERTY(qreal maximum READ maximum NOTIFY rangeChanged)

public:
    /// The value starts at `minimum`.
    explicit Slider(qreal minimum = 0, qreal maximum = 100, qreal step = 0);

    qreal value() const { return m_value; }
    /// Sets the value to the nearest step within the range. NaN is ignored. During a drag the
    /// slider keeps following the finger, and this value takes effect only if the drag is
    /// cancelled.
    void setValue(qreal value);
    void bindValue(Source<qreal> source);

    qreal minimum() const { return m_minimum; }
    qreal maximum() const { return m_maximum; }
    /// Sets the limits. A maximum below the minimum is raised to the minimum. A limit that is
    /// infinite or NaN is logged and refused.
    void setRange(qreal minimum, qreal maximum);
    /// Restricts the value to multiples of `step`, counted from the minimum. The maximum can always
    /// be reached. A step of zero makes the value continuous, and an arrow key then moves it by a
    /// twentieth of the range.
    void setStep(qreal step);

    Qt::Orientation orientation() const { return m_orientation; }
    /// A vertical slider has its minimum at the bottom.
    void setOrientation(Qt::Orientation orientation);

    /// Returns where the thumb's centre would be for `value`, in the slider's own coordinates.
    QPointF positionOf(qreal value) const;

    bool perform(Semantics::Action action) override;

signals:
    /// Emitted for every change, including those during a drag and those made by the program.
    void valueChanged(qreal value);
    /// Emitted when the user commits a new value with a tap, a key or the end of a drag.
    void valueEdited(qreal value);
    void rangeChanged();

protected:
    void paint(Painter &painter) const override;
    QSizeF measure(qreal maxWidth) const override;
    Semantics describe() const override;

    void onHoldStarted(PointerEvent &event) override;
    void onHoldEnded() override;
    void onUp(PointerEvent &event) override;
    void onClick(PointerEvent &event) override;
    bool acceptsDrag(const PointerEvent &event) const override;
    void onDrag(PointerEvent &event) override;
    void onMove(MoveEvent &event) override;

private:
    struct Grab {
        /// The finger's offset from the thumb's centre, or zero if the finger landed off the thumb.
        QPointF offset;
        std::optional<qreal> valueBeforeDrag{};
    };

    bool isHorizontal() const { return m_orientation == Qt::Horizontal; }
    qreal along(QPointF vector) const { return isHorizontal() ? vector.x() : vector.y(); }
    QSizeF oriented(QSizeF size) const { return isHorizontal() ? size : size.transposed(); }
    QSizeF thumbSize() const { return oriented(style("slider/thumb").minSize); }
    /// Returns the line along which the thumb's centre moves, from the minimum to the maximum.
    QLineF travel() const;
    bool isOnThumb(QPointF local) const;
    qreal valueAt(QPointF local) const;
    qreal snapped(qreal value) const;
    qreal keyStep() const;
    void showValue(qreal value);
    bool stepBy(int direction);
    bool edit(qreal value);

    qreal m_minimum = 0;
    qreal m_maximum = 0;
    qreal m_step = 0;
    qreal m_value = 0;
    Qt::Orientation m_orientation = Qt::Horizontal;
    std::optional<Grab> m_grab;
};

} // namespace tactus
