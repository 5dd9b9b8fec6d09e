#pragma once

#include <screens/customer/customer_side.h>
#include <screens/staff/staff_side.h>
#include <shop_files/paths.h>

#include <list>

namespace kiosk {

/// The whole kiosk application: the shop, the customers' screens and the staff's screens.
///
/// If the shop's files have errors at startup, the kiosk uses the last valid version and alerts
/// staff. If there is none, it shows an out-of-order notice, and opens as soon as the errors are
/// fixed. Problems in the files are logged at startup and whenever the files are saved.
class KioskApp : public QObject {
    Q_OBJECT
public:
    enum class State : quint8 {
        Open,
        BadShop,
        Refused, ///< Another kiosk is already using the state folder.
    };

    /// Customers use `front`, where the staff gesture opens the staff area. If there is a
    /// `cashierWindow`, it shows the staff area permanently. Both must outlive the KioskApp.
    KioskApp(Paths paths, tactus::Terminal &front, tactus::Terminal *cashierWindow = nullptr,
             WallClock wallClock = QDateTime::currentDateTimeUtc);

    State state() const { return m_state; }
    ShopWatcher &watcher() { return m_watcher; }
    /// Returns the staff area of each terminal, starting with `front`. It is empty unless the state
    /// is Open.
    std::list<StaffSide> &staff() { return m_staff; }
    /// These two functions throw unless the state is Open.
    Services &services() { return m_services.value(); }
    CustomerSide &customers() { return m_customers.value(); }

signals:
    /// Emitted when the state becomes Refused. That can happen after startup, once a bad shop is
    /// fixed.
    void refused();

private:
    void takeShop();
    void showErrors();
    void open(Catalog catalog);

    Paths m_paths;
    QList<tactus::Terminal *> m_terminals;
    WallClock m_wallClock;
    State m_state = State::BadShop;
    ShopWatcher m_watcher;
    std::vector<std::unique_ptr<tactus::Node>> m_notices;
    std::optional<Services> m_services;
    std::optional<CustomerSide> m_customers;
    std::list<StaffSide> m_staff;
};

} // namespace kiosk
