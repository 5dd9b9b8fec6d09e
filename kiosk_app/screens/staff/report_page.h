#pragma once

#include <screens/staff/day_page.h>

namespace kiosk {

/// Shows a day's takings by tender, tax rate and hour.
class ReportPage : public DayPage {
    Q_OBJECT
public:
    explicit ReportPage(Shop &shop);

private:
    void showDay(QDate day) override;
    void addTenders(const DayReport &report);
    void addChart(const DayReport &report);
    void addTaxes(tactus::Node &card, const DayReport &report);
    void addRest(tactus::Node &card, const DayReport &report);

    tactus::Column &m_content;
};

} // namespace kiosk
