#pragma once

#include <screens/ordering/list_model.h>
#include <screens/staff/day_page.h>

namespace kiosk {

/// Shows the log of staff actions, newest first.
class LogPage : public DayPage {
    Q_OBJECT
public:
    explicit LogPage(Shop &shop);

signals:
    /// Emitted when the user taps a log entry that refers to an order.
    void chosen(const kiosk::Order &order);

private:
    class Line;

    void showDay(QDate day) override;

    ListModel<LogEntry> m_entries;
    tactus::Label &m_empty;
};

} // namespace kiosk
