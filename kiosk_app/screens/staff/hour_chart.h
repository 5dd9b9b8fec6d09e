#pragma once

#include <orders/day_report.h>

#include <tactus/scene/node.h>

namespace kiosk {

/// A bar chart of the sales in each hour. Hours without sales are trimmed from both ends of the
/// day.
class HourChart : public tactus::Node {
public:
    /// Takes the hours of a DayReport.
    explicit HourChart(const QList<HourTally> &hours);

private:
    QSizeF measure(qreal maxWidth) const override;
    void paint(tactus::Painter &painter) const override;
    tactus::Semantics describe() const override { return {QAccessible::Chart}; }

    QList<HourTally> m_hours;
};

} // namespace kiosk
