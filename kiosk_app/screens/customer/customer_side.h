#pragma once

#include <screens/customer/preferences.h>
#include <screens/outlet.h>

#include <tactus/widgets/pages/page_stack.h>

namespace kiosk {

/// All that customers see, one after another, in a window. Nothing of one is left for the next.
class CustomerSide : public QObject {
    Q_OBJECT
public:
    CustomerSide(tactus::Window &window, Outlet &outlet);
    ~CustomerSide() override;

    /// Goes straight to the menu.
    void showMenu() { begin(Dining::EatIn); }

private:
    void showAttract();
    void begin(std::optional<Dining> dining);

    Outlet &m_outlet;
    Preferences m_preferences;
    Cart m_cart;
    tactus::PageStack &m_pages;
};

} // namespace kiosk
