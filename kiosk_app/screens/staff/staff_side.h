#pragma once

#include <screens/customer/customer_side.h>

#include <tactus/kiosk/pin_check.h>
#include <tactus/widgets/pages/page_stack.h>

namespace kiosk {

class StaffTabs;

/// The PIN-protected staff area of one terminal.
///
/// On the customers' terminal, the staff gesture opens it. Customers cannot order until it is
/// locked again. Unlocking it discards the customer's cart, and a wrong PIN leaves the cart alone.
/// On any other terminal, the staff area is always shown. In both cases it locks itself when left
/// idle.
class StaffSide : public QObject {
    Q_OBJECT
public:
    static constexpr std::chrono::seconds kIdleTime{60};
    static constexpr std::chrono::minutes kCashierIdleTime{5};
    /// During a payment, the idle lock is delayed by this much more.
    static constexpr std::chrono::minutes kPaymentTime{15};

    /// `terminal`, `services` and `customers` must outlive this object.
    StaffSide(tactus::Terminal &terminal, Services &services, CustomerSide &customers,
              const QString &pinFolder);
    ~StaffSide() override;

    tactus::PinCheck &pin() { return m_pin; }

private:
    bool sharesScreen() const { return &m_terminal == &m_customers.visit().terminal(); }
    void followShop();
    void takeScreen();
    void returnScreen();
    void restartIdleTime();
    void showLock();
    void unlock();
    void lock();

    tactus::Terminal &m_terminal;
    Services &m_services;
    CustomerSide &m_customers;
    tactus::PinCheck m_pin;
    tactus::Node &m_canvas;
    tactus::PageStack *m_pages = nullptr;
    StaffTabs *m_tabs = nullptr;
    tactus::Node *m_alerts = nullptr;
    bool m_isLocked = true;
    tactus::TimeScope m_time;
    tactus::Timer m_idle{m_time};
};

} // namespace kiosk
