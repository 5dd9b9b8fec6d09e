#pragma once

#include <tactus/scene/node.h>
#include <tactus/widgets/forms/dates.h>

namespace tactus {

/// The days of one month of a Calendar, under the names of the weekdays. This class is not part of
/// the public API.
class DayGrid : public Node {
    Q_OBJECT

public:
    DayGrid();

    /// `month` is the first day of the month.
    void setMonth(QDate month);
    /// Enables the days whose bits are set. The lowest bit is the first day.
    void setAvailableDays(quint32 days);
    void setMarked(const DateRange &range);
    /// Selects the enabled day that is nearest to `day`.
    void selectNear(int day);
    /// The day of the month that has the selection, or 0.
    int selectedDay() const;
    /// The height at which the days of a month with five weeks are still full-sized targets.
    qreal lowHeight() const;

signals:
    void picked(QDate date);

protected:
    void paint(Painter &painter) const override;
    QSizeF measure(qreal maxWidth) const override;
    void arrange() override;

private:
    class Day;

    QSizeF daySize() const;
    qreal namesHeight() const;
    /// Returns the left edge of a column, in whole pixels so that the days meet without seams.
    qreal edgeOf(int column) const { return std::round(column * rect().width() / 7); }

    QDate m_month;
    DateRange m_marked;
    std::vector<Day *> m_days;
};

} // namespace tactus
