#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/selectable.h>

#include <QLineF>

namespace tactus {

/// A number in a range, set by a drag along the track, a tap on it, or the arrow keys.
///
/// A press alone changes nothing, and a drag across the track is left to whatever scrolls around
/// it. A drag that is cancelled, or whose slider is disabled or hidden, puts the value back.
class TACTUS_EXPORT Slider : public Selectable, protected ClickHandler, protected DragHandler {
    Q_OBJECT

public:
    /// Starts at `minimum`.
    explicit Slider(qreal minimum = 0, qreal maximum = 100, qreal step = 0);

    qreal value() const { return m_value; }
    /// Goes to the nearest step within the range, and ignores NaN. During a drag the finger keeps
    /// the slider, and this value applies only if the drag is cancelled.
    void setValue(qreal value);

    qreal minimum() const { return m_minimum; }
    qreal maximum() const { return m_maximum; }
    /// A maximum below the minimum counts as the minimum. A range without end is logged and
    /// refused.
    void setRange(qreal minimum, qreal maximum);
    /// Steps count from the minimum, and the maximum is always one. With zero the value is
    /// continuous, and a key moves it by a twentieth of the range.
    void setStep(qreal step);

    Qt::Orientation orientation() const { return m_orientation; }
    /// A vertical slider has its minimum at the bottom.
    void setOrientation(Qt::Orientation orientation);

    /// Where the middle of the thumb is at `value`, in the slider's own coordinates.
    QPointF positionOf(qreal value) const;

    bool perform(Semantics::Action action) override;

signals:
    /// For every change, those during a drag too.
    void valueChanged(qreal value);
    /// The user has settled on another value: by a tap, by a key, or by ending a drag.
    void valueEdited(qreal value);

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
        QPointF offset; ///< From the middle of the thumb to the finger, if that is on it.
        std::optional<qreal> valueBeforeDrag{};
    };

    bool isHorizontal() const { return m_orientation == Qt::Horizontal; }
    qreal along(QPointF vector) const { return isHorizontal() ? vector.x() : vector.y(); }
    QSizeF oriented(QSizeF size) const { return isHorizontal() ? size : size.transposed(); }
    QSizeF thumbSize() const { return oriented(style("slider/thumb").minSize); }
    /// The path of the thumb's middle, from the minimum to the maximum.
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
