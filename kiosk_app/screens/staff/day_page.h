#pragma once

#include <shop/shop.h>

#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/label.h>

namespace kiosk {

/// The base class of pages that show one business day, with buttons for the previous and next day.
/// It starts on today, and moves on to the new day if it is still showing today when that ends.
class DayPage : public tactus::Column {
    Q_OBJECT
protected:
    explicit DayPage(Shop &shop);

    /// Fills the page for `day`. It is called only while the page is visible.
    virtual void showDay(QDate day) = 0;

    Shop &m_shop;

private:
    void onActivated() override;
    void refresh();

    QDate m_today;
    QDate m_day;
    tactus::Timer m_dayCheck = makeTimer();
    tactus::Label *m_date = nullptr;
    tactus::Button *m_next = nullptr;
};

} // namespace kiosk
