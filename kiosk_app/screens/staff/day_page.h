#pragma once

#include <shop/orders/till.h>

#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/label.h>

namespace kiosk {

/// A page about one business day, at first today, with buttons for the days around it.
class DayPage : public tactus::Column {
    Q_OBJECT
protected:
    explicit DayPage(Till &till);

    /// Only while the page shows.
    virtual void showDay(QDate day) = 0;

    Till &m_till;

private:
    void onActivated() override { refresh(); }
    void refresh();

    int m_daysAgo = 0;
    tactus::Label *m_date = nullptr;
    tactus::Button *m_next = nullptr;
};

} // namespace kiosk
