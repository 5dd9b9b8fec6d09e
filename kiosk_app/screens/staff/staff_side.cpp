#include <screens/staff/staff_side.h>

#include <screens/screen_style.h>
#include <screens/staff/alerts.h>
#include <screens/staff/staff_tabs.h>

#include <tactus/core/language.h>
#include <tactus/kiosk/lock_page.h>
#include <tactus/scene/canvas.h>

using namespace tactus;

namespace kiosk {

constexpr int kStaffCanvasOrder = 50; // The staff area is drawn beneath dialogs.

StaffSide::StaffSide(Terminal &terminal, Services &services, CustomerSide &customers,
                     const QString &pinFolder)
    : m_terminal(terminal),
      m_services(services),
      m_customers(customers),
      m_pin(pinFolder, terminal.window().clock(), sharesScreen() ? "" : "cashier"),
      m_canvas(terminal.window().scene().addCanvas(kStaffCanvasOrder)),
      m_time(&terminal.window().clock())
{
    m_canvas.setVisible(!sharesScreen());
    auto &screen = m_canvas.add<Column>({.variant = "screen"}, Space::None);
    m_pages = &screen.add<PageStack>({.grow = 1}, PageStack::Transition::None);
    m_pages->setEscapeGoesBack(false);
    m_alerts = &screen.add<Node>();
    m_alerts->add<Alerts>(services);

    EventLog &log = services.shop().log;
    connect(&m_pin, &PinCheck::accepted, this, [&log] { log.record(EventKind::Unlocked); });
    connect(&m_pin, &PinCheck::rejected, this, [&log] { log.record(EventKind::WrongPin); });
    connect(&terminal, &Terminal::activity, this, &StaffSide::restartIdleTime);
    connect(&terminal, &Terminal::serviceEnded, this, &StaffSide::restartIdleTime);
    if (sharesScreen()) {
        connect(&terminal, &Terminal::staffGesture, this, &StaffSide::takeScreen);
    } else {
        connect(&services.shop().catalog, &LiveCatalog::changed, this, &StaffSide::followShop);
        followShop();
    }
    showLock();
}

StaffSide::~StaffSide()
{
    m_canvas.destroy();
    // The nodes refer to the services, so they must be freed now.
    m_terminal.window().scene().freeDestroyedNodes();
}

/// Applies the shop's theme and language to a cashier's window, which ignores what customers
/// choose.
void StaffSide::followShop()
{
    const Catalog &catalog = m_services.shop().catalog.current();
    const QLocale locale = screenLocale(catalog.language(), catalog.locale);
    Window &window = m_terminal.window();
    window.setTheme(screenTheme(catalog.themeSource));
    window.setLayoutDirection(locale.textDirection());
    window.scene().setLanguage(std::make_shared<Language>(locale, QStringList{kScreenWords}));
}

void StaffSide::takeScreen()
{
    if (m_canvas.isVisible())
        return;
    m_customers.setPaused(true);
    m_terminal.window().scene().canvas().setVisible(false);
    m_canvas.setVisible(true);
    restartIdleTime();
}

void StaffSide::returnScreen()
{
    m_idle.stop();
    m_canvas.setVisible(false);
    m_terminal.window().scene().canvas().setVisible(true);
    m_customers.setPaused(false);
}

void StaffSide::restartIdleTime()
{
    if (!m_canvas.isVisible())
        return;
    m_idle.start(sharesScreen() ? kIdleTime : kCashierIdleTime, [this] {
        if (!m_isLocked && m_tabs->isTakingMoney())
            m_idle.start(kPaymentTime, [this] { lock(); });
        else
            lock();
    });
}

/// Pushes the lock page over the tabs. They stay beneath it, so that an unfinished sale is not
/// lost.
void StaffSide::showLock()
{
    m_isLocked = true;
    m_alerts->setVisible(!sharesScreen());
    auto &page = m_pages->push<LockPage>(
        m_pin, sharesScreen() ? Text(LAZY(tr("Back to ordering"))) : Text());
    page.setHelp(LAZY(tr("To set one, run “tactus-kiosk pin” on this kiosk.")));
    connect(&page, &LockPage::unlocked, this, &StaffSide::unlock);
    connect(&page, &LockPage::cancelled, this, &StaffSide::returnScreen);
}

void StaffSide::unlock()
{
    m_isLocked = false;
    if (sharesScreen())
        m_customers.visit().end();
    m_alerts->setVisible(true);
    if (m_pages->depth() > 1) {
        m_pages->pop();
    } else {
        m_tabs =
            &m_pages->replace<StaffTabs>(m_services, m_terminal, m_customers.visit().terminal());
        connect(m_tabs, &StaffTabs::lockRequested, this, &StaffSide::lock);
    }
}

void StaffSide::lock()
{
    if (!m_isLocked) {
        showLock();
        m_services.shop().log.record(EventKind::Locked);
    }
    if (sharesScreen())
        returnScreen();
}

} // namespace kiosk
