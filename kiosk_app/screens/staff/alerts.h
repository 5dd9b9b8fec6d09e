#pragma once

#include <screens/services.h>

#include <tactus/layout/linear_layout.h>

namespace kiosk {

/// Shows a line for each problem that needs staff, with the database, the clock, the printer or the
/// shop's files. It takes no room while there are none.
class Alerts : public tactus::Column {
    Q_OBJECT
public:
    explicit Alerts(Services &services);

private:
    void refresh();
    void addAlert(const QString &name, const QString &icon, const tactus::Text &words);

    Services &m_services;
};

} // namespace kiosk
