#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/instruments/abstract_gauge.h>

namespace tactus {

/// A gauge with a straight bar, such as a tank's level. The bar grows from zero, or from the end of
/// the scale that is nearest to zero.
class TACTUS_EXPORT LinearGauge : public AbstractGauge {
    Q_OBJECT
    Q_PROPERTY(
        Qt::Orientation orientation READ orientation WRITE setOrientation NOTIFY orientationChanged)

public:
    explicit LinearGauge(qreal minimum = 0, qreal maximum = 100, Text unit = {},
                         Qt::Orientation orientation = Qt::Horizontal);
    ~LinearGauge() override;

    Qt::Orientation orientation() const { return m_orientation; }
    /// A vertical gauge has its minimum at the bottom. A horizontal one follows the layout
    /// direction.
    void setOrientation(Qt::Orientation orientation);

signals:
    void orientationChanged(Qt::Orientation orientation);

protected:
    void paintFace(Painter &painter) const override;
    /// Paints the bar and the reading.
    void paintOverlay(Painter &painter) const override;
    QSizeF measure(qreal maxWidth) const override;
    qreal measureSlack(qreal maxWidth) const override;
    void arrange() override;

private:
    struct Layout;

    Qt::Orientation m_orientation;
    std::unique_ptr<const Layout> m_layout;
};

} // namespace tactus
