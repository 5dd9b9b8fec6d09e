#pragma once

#include <shop/shop.h>

#include <tactus/widgets/controls/stepper.h>
#include <tactus/widgets/label.h>
#include <tactus/widgets/pages/dialog.h>

namespace kiosk {

/// Asks staff for the date and time when the computer's clock seems to be wrong.
class TimeDialog : public tactus::Dialog {
    Q_OBJECT

public:
    explicit TimeDialog(Shop &shop);

private:
    void addDayPicker();
    tactus::Stepper *addField(Node &row, const QString &name, const tactus::Text &caption, int most,
                              int value);
    QDateTime chosen() const;
    void refresh();

    Shop &m_shop;
    QDate m_day;
    tactus::Label *m_dayLabel = nullptr;
    tactus::Stepper *m_hour = nullptr;
    tactus::Stepper *m_minute = nullptr;
    tactus::Button *m_use = nullptr;
};

} // namespace kiosk
