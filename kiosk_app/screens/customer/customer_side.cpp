#include <screens/customer/customer_side.h>

#include <screens/customer/attract_page.h>
#include <screens/customer/customer_frame.h>
#include <screens/customer/message_pages.h>
#include <screens/customer/order_flow.h>

#include <tactus/widgets/controls/badge.h>

using namespace tactus;

namespace kiosk {

/// The deadline for holds that we release ourselves. It is only a safety net.
constexpr std::chrono::hours kLongHold{1};

CustomerSide::CustomerSide(Terminal &terminal, Services &services)
    : m_services(services),
      m_preferences(terminal.window()),
      m_visit(terminal,
              {.attract = std::bind_front(&CustomerSide::buildAttract, this),
               .screens = std::bind_front(&CustomerSide::buildOrdering, this)})
{
    connect(&services, &Services::closedChanged, this, &CustomerSide::refreshIfIdle);
    connect(&services.shop().catalog, &LiveCatalog::changed, this, &CustomerSide::refreshIfIdle);
}

void CustomerSide::showMenu()
{
    m_dining = m_dining.value_or(Dining::EatIn);
    m_visit.begin();
}

void CustomerSide::setPaused(bool isPaused)
{
    m_isPaused = isPaused;
    m_pause = isPaused ? m_visit.hold(kLongHold) : Visit::Hold();
    refreshIfIdle();
}

void CustomerSide::refreshIfIdle()
{
    if (!m_visit.isActive())
        m_visit.end();
}

void CustomerSide::buildAttract(Node &page, Visit &visit)
{
    const Catalog &catalog = m_services.shop().catalog.current();
    const QString whyClosed = m_services.whyClosed();
    m_preferences.reset(catalog);
    visit.rememberDefaults();
    m_dining = catalog.onlyDining;
    visit.setCanBegin(!m_isPaused && whyClosed.isEmpty());

    Node &content = page.add<CustomerFrame>(catalog, m_preferences, false).content();
    if (!whyClosed.isEmpty()) {
        content.add<OutOfOrderPage>(whyClosed, false);
    } else {
        connect(&content.add<AttractPage>(catalog, m_preferences), &AttractPage::startRequested,
                &visit, &Visit::begin);
        addCallForStaff(content);
    }
}

/// Adds a badge that shows when something needs attention. On a kiosk with one screen, staff would
/// otherwise have no reason to unlock the staff area and look.
void CustomerSide::addCallForStaff(Node &page)
{
    auto &badge =
        page.add<Badge>({.name = "call for staff",
                         .variant = "muted",
                         .anchors = Anchors::at(Qt::AlignTop | Qt::AlignRight, {16, 16, 16, 16})});
    badge.setText(LAZY(tr("A message for staff")));
    const auto refresh = [this, &badge] { badge.setVisible(m_services.needsStaff()); };
    connect(&m_services, &Services::troubleChanged, &badge, refresh);
    refresh();
}

void CustomerSide::buildOrdering(Node &page, Visit &visit)
{
    const Catalog &catalog = m_services.shop().catalog.current();
    auto &frame = page.add<CustomerFrame>(catalog, m_preferences, true);
    auto &flow = frame.content().add<OrderFlow>(m_services, visit.make<Cart>(catalog),
                                                m_preferences, m_dining);

    connect(&frame, &CustomerFrame::startOverRequested, &flow, &OrderFlow::startOver);
    connect(&visit, &Visit::scanned, visit.context(), [this, &flow](const QString &code) {
        if (!m_isPaused)
            flow.scan(code);
    });
    connect(&flow, &OrderFlow::finished, &visit, &Visit::end);
    // The order number page has its own countdown, so suspend the idle timeout.
    connect(&flow, &OrderFlow::orderPlaced, &visit,
            [&visit] { visit.make<Visit::Hold>(visit.hold(kLongHold)); });
}

} // namespace kiosk
