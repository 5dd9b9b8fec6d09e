#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/controls/abstract_slider.h>
#include <tactus/widgets/painted.h>

namespace tactus {

/// A knob that a finger turns to set a value. It fills the room that it is given, and turns
/// clockwise in every layout direction. The left and right arrow keys move it by a step.
///
/// The value changes by as much as the finger goes round, wherever it landed, so a touch alone
/// changes nothing. The knob stops at both ends. A drag that starts towards or away from the centre
/// goes to the enclosing scroller.
class TACTUS_EXPORT Dial : public Painted<AbstractSlider> {
    Q_OBJECT
    Q_PROPERTY(bool stale READ isStale WRITE setStale NOTIFY staleChanged)
    Q_PROPERTY(QString unit READ unit WRITE setUnit NOTIFY labelsChanged)
    Q_PROPERTY(QString caption READ caption WRITE setCaption NOTIFY labelsChanged)

public:
    /// The value starts at `minimum`. It is written with as many decimals as `step` needs.
    explicit Dial(qreal minimum = 0, qreal maximum = 100, qreal step = 0, Text unit = {});

    /// Binds the value both ways. The dial is stale while the source reads a Feed that is.
    void bindValue(Source<qreal> source);

    /// Whether the value is too old to be trusted. The dial can still be turned.
    bool isStale() const { return m_isStale; }
    void setStale(bool stale);

    QString unit() const { return wordsOf(m_unit); }
    void setUnit(const Text &unit);
    /// The caption says what is set. It is also the accessible name.
    QString caption() const { return wordsOf(m_caption); }
    void setCaption(const Text &caption);

    /// Returns where the pointer would be for `value`, in the dial's own coordinates.
    QPointF positionOf(qreal value) const;
    bool isHitAt(QPointF local) const override;

signals:
    void staleChanged(bool stale);
    /// The unit or the caption has changed.
    void labelsChanged();

protected:
    void draw(QPainter &painter) const override;
    /// Paints the reading, the caption and the focus ring.
    void paintOverlay(Painter &painter) const override;
    QSizeF measure(qreal maxWidth) const override;
    qreal measureSlack(qreal maxWidth) const override;
    Semantics describe() const override;
    void onWordsChanged() override { emit labelsChanged(); }

    void onHoldStarted(PointerEvent &event) override;
    DragBid bidForDrag(const PointerEvent &event) const override;
    void onDrag(PointerEvent &event) override;
    void onMove(MoveEvent &event) override;

private:
    struct Layout;

    QString textOf(qreal value) const;
    void ignoreValue(qreal /*value*/) { }

    Text m_unit;
    Text m_caption;
    QPointF m_finger; ///< Where the finger last was, in the dial's coordinates.
    std::optional<qreal> m_turnedTo; ///< The value during a drag, before it is rounded to a step.
    bool m_isStale = false;
};

} // namespace tactus
