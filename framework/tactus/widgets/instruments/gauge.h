#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/instruments/abstract_gauge.h>

namespace tactus {

/// A round gauge with a needle. It fills the room that it is given, and runs clockwise in every
/// layout direction.
class TACTUS_EXPORT Gauge : public AbstractGauge {
    Q_OBJECT

public:
    explicit Gauge(qreal minimum = 0, qreal maximum = 100, Text unit = {});
    ~Gauge() override;

protected:
    void paintFace(Painter &painter) const override;
    /// Paints the needle and the reading.
    void paintOverlay(Painter &painter) const override;
    QSizeF measure(qreal maxWidth) const override;
    qreal measureSlack(qreal maxWidth) const override;
    void arrange() override;

private:
    struct Layout;

    std::unique_ptr<const Layout> m_layout;
};

} // namespace tactus
