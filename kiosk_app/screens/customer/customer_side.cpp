#include <screens/customer/customer_side.h>

#include <screens/customer/attract_page.h>
#include <screens/customer/customer_frame.h>
#include <screens/customer/message_pages.h>
#include <screens/customer/order_flow.h>
#include <screens/screen_style.h>

using namespace tactus;

namespace kiosk {

CustomerSide::CustomerSide(Window &window, Outlet &outlet)
    : m_outlet(outlet),
      m_preferences(window),
      m_pages(window.add<PageStack>(PageStack::Transition::None))
{
    window.setReferenceSize(kDesignSize);
    showAttract();
}

CustomerSide::~CustomerSide()
{
    delete &m_pages;
}

void CustomerSide::showAttract()
{
    Till &till = m_outlet.till();
    m_cart.clear();
    m_preferences.reset(till.shop());
    auto &frame = m_pages.replace<CustomerFrame>(till, m_preferences, false);
    if (till.fault()) {
        frame.content().add<OutOfOrderPage>(*till.fault(), false);
        return;
    }
    connect(&frame.content().add<AttractPage>(till, m_preferences), &AttractPage::startRequested,
            this, [this, &till] { begin(till.shop().onlyDining); });
}

void CustomerSide::begin(std::optional<Dining> dining)
{
    auto &frame = m_pages.replace<CustomerFrame>(m_outlet.till(), m_preferences, true);
    auto &flow = frame.content().add<OrderFlow>(m_outlet.till(), m_cart, m_preferences, dining);
    connect(&frame, &CustomerFrame::startOverRequested, &flow, &OrderFlow::startOver);
    connect(&flow, &OrderFlow::finished, this, &CustomerSide::showAttract);
}

} // namespace kiosk
