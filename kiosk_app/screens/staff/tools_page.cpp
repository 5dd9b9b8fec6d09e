#include <screens/staff/tools_page.h>

#include <screens/staff/staff_words.h>
#include <screens/staff/time_dialog.h>

#include <tactus/widgets/button.h>
#include <tactus/widgets/label.h>
#include <tactus/widgets/pages/toast.h>

using namespace tactus;

namespace kiosk {
namespace {

Button &addTool(Row &tools, const QString &name, const QString &icon, const Text &caption)
{
    auto &button = tools.add<Button>({.name = name, .variant = "tool"}, caption);
    button.setIcon(icon);
    button.setCoolDown(std::chrono::seconds(1));
    return button;
}

Row &addToolRow(Column &card)
{
    auto &tools = card.add<Row>(Space::Small);
    tools.setWraps(true);
    return tools;
}

} // namespace

ToolsPage::ToolsPage(Services &services, Terminal &terminal, Terminal &customers)
    : m_services(services), m_cards(setContent<Column>({.variant = "desk-page"}))
{
    addTrouble();
    addPrinter();
    addScreen("this screen", LAZY(tr("This screen")), terminal);
    if (&customers != &terminal)
        addScreen("customers' screen", LAZY(tr("The customers' screen")), customers);
    addShopFiles();
}

Column &ToolsPage::addCard(const Text &heading)
{
    auto &card = m_cards.add<Column>({.variant = "desk-card"}, Space::Small);
    card.add<Label>({.variant = "heading"}, heading);
    return card;
}

void ToolsPage::addTrouble()
{
    Shop &shop = m_services.shop();
    Column &card = addCard(LAZY(tr("Orders and clock")));
    auto &causes = card.add<Label>({.name = "causes", .variant = "error"});
    Row &tools = addToolRow(card);
    Button &dismiss = addTool(tools, "dismiss", "check", LAZY(tr("Understood")));
    dismiss.onClick(&shop.store, &Store::dismissNotice);
    Button &setTime = addTool(tools, "set time", "schedule", LAZY(tr("Set the time")));
    setTime.onClick(this, [this, &shop] { Overlay::create<TimeDialog>(*this, shop); });
    const auto refresh = [&] {
        const QString text = (shop.store.notice() + '\n' + shop.backups.error()).trimmed();
        causes.setText(text);
        causes.setVisible(!text.isEmpty());
        dismiss.setVisible(!shop.store.notice().isEmpty());
        setTime.setVisible(shop.clock.isInDoubt());
        card.setVisible(!text.isEmpty() || shop.clock.isInDoubt());
    };
    connect(&m_services, &Services::troubleChanged, this, refresh);
    refresh();
}

void ToolsPage::addPrinter()
{
    Printer &printer = m_services.printer();
    Shop &shop = m_services.shop();
    Column &card = addCard(LAZY(tr("Printer and drawer")));
    auto &state = card.add<Label>({.name = "printer", .variant = "muted"});
    auto &detail = card.add<Label>({.variant = "error"});
    m_unconfirmed = &card.add<Column>(Space::Small);
    Row &tools = addToolRow(card);
    addTool(tools, "check printer", "print", LAZY(tr("Check the printer")))
        .onClick(&printer, &Printer::check);
    Button &drawer = addTool(tools, "drawer", "point_of_sale", LAZY(tr("Open the drawer")));
    drawer.onClick(this, [this, &shop] {
        if (!shop.cashRegister.openDrawer())
            Toast::show(*this, StaffWords::text(Refusal::NotStored), Toast::Kind::Error);
    });

    const auto refresh = [&] {
        const PrinterStatus &status = printer.status();
        if (shop.catalog->printer.hasPrinter())
            state.setText(StaffWords::text(status, shop.tickets.counts().waiting));
        else
            state.setText(LAZY(tr("shop.toml names no printer. Tickets become pictures.")));
        detail.setText(status.detail);
        detail.setVisible(!status.detail.isEmpty());
        drawer.setInteractable(shop.catalog->printer.hasDrawer());
        showUnconfirmed();
    };
    connect(&m_services, &Services::troubleChanged, this, refresh);
    refresh();
}

void ToolsPage::showUnconfirmed()
{
    TicketQueue &queue = m_services.shop().tickets;
    const QList<Ticket> tickets = queue.unconfirmed();
    QList<qint64> ids;
    for (const Ticket &ticket : tickets)
        ids << ticket.id;
    // Rebuild the rows only if these tickets have changed. Otherwise every new ticket would replace
    // the buttons, perhaps under a finger.
    if (std::exchange(m_unconfirmedIds, ids) == ids && !ids.isEmpty())
        return;
    m_unconfirmed->destroyChildren();
    m_unconfirmed->setVisible(!ids.isEmpty());
    m_unconfirmed->add<Label>({.variant = "error"}, LAZY(tr("The printer never confirmed these:")));
    for (const Ticket &ticket : tickets) {
        auto &row = m_unconfirmed->add<Row>(Space::Small);
        row.add<Label>({.variant = "strong", .grow = 1, .align = Align::Center},
                       [kind = ticket.kind, number = ticket.order.number] {
                           return tr("%1 · order %2").arg(StaffWords::of(kind)).arg(number);
                       });
        const auto addAnswer = [&](const QString &name, const Text &caption,
                                   TicketQueue::Step step) {
            row.add<Button>({.name = name, .variant = "tool"}, caption)
                .onClick(this, [&queue, id = ticket.id, step] { queue.advance(id, step); });
        };
        addAnswer("came out", LAZY(tr("It came out")), TicketQueue::Step::Confirm);
        addAnswer("print again", LAZY(tr("Print again")), TicketQueue::Step::Release);
    }
}

void ToolsPage::addScreen(const QString &name, const Text &heading, Terminal &terminal)
{
    Shop &shop = m_services.shop();
    Row &tools = addToolRow(addCard(heading));
    tools.setObjectName(name);
    addTool(tools, "clean", "cleaning_services", LAZY(tr("Clean"))).onClick(this, [&] {
        shop.log.record(EventKind::Cleaned);
        terminal.startCleaning();
    });
    addTool(tools, "calibrate", "gps_fixed", LAZY(tr("Calibrate"))).onClick(this, [&] {
        shop.log.record(EventKind::Calibrated);
        terminal.startCalibration();
    });
    addTool(tools, "touch test", "touch_app", LAZY(tr("Touch test")))
        .onClick(&terminal, &Terminal::startTouchTest);
}

void ToolsPage::addShopFiles()
{
    auto &list = addCard(LAZY(tr("Shop files"))).add<Column>(Space::Tiny);
    const auto refresh = [&list, &watcher = m_services.watcher()] {
        list.destroyChildren();
        for (const Problem &error : watcher.problems().errors)
            list.add<Label>({.name = "shop error", .variant = "error"}, error.toString());
        if (watcher.problems().errors.isEmpty())
            list.add<Label>({.variant = "muted"}, LAZY(tr("They have no errors.")));
        for (const Problem &warning : watcher.problems().warnings)
            list.add<Label>({.name = "shop warning", .variant = "caption"}, warning.toString());
    };
    connect(&m_services.watcher(), &ShopWatcher::loaded, this, refresh);
    refresh();
}

} // namespace kiosk
