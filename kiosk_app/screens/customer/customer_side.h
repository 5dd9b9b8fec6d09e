#pragma once

#include <screens/customer/preferences.h>
#include <screens/services.h>

#include <tactus/kiosk/visit.h>

namespace kiosk {

/// Runs the customers' side of a terminal: the attract screen, and an order flow for each visit.
/// Nothing carries over from one customer to the next. Changes to the shop's files take effect
/// between visits.
class CustomerSide : public QObject {
    Q_OBJECT
public:
    /// `terminal` and `services` must outlive this object.
    CustomerSide(tactus::Terminal &terminal, Services &services);

    tactus::Visit &visit() { return m_visit; }
    /// Begins a visit at the menu, without asking where to eat.
    void showMenu();
    /// Pauses the customers' side while staff use the screen. A visit in progress does not time
    /// out, and ignores scans.
    void setPaused(bool isPaused);

private:
    void buildAttract(tactus::Node &page, tactus::Visit &visit);
    void addCallForStaff(tactus::Node &page);
    void buildOrdering(tactus::Node &page, tactus::Visit &visit);
    void refreshIfIdle();

    Services &m_services;
    Preferences m_preferences;
    std::optional<Dining> m_dining;
    bool m_isPaused = false;
    // This must follow the members above, because its constructor builds the attract screen from
    // them.
    tactus::Visit m_visit;
    tactus::Visit::Hold m_pause;
};

} // namespace kiosk
