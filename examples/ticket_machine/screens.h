#pragma once

#include "seat_map.h"

#include <tactus/kiosk/visit.h>
#include <tactus/widgets/controls/icon.h>
#include <tactus/widgets/label.h>
#include <tactus/widgets/pages/dialog.h>
#include <tactus/widgets/pages/page_stack.h>
#include <tactus/widgets/pages/toast.h>
#include <tactus/widgets/scrolling/zoom_view.h>

using namespace tactus;

inline void addPoster(Node &column, const Show &show)
{
    column.add<Icon>({.variant = show.icon, .grow = 1, .align = Align::Stretch}, show.icon);
    column.add<Label>({.variant = "title"}, show.title);
    column.add<Label>({.variant = "muted"}, show.time + " · " + euros(show.cents));
}

/// Shows the seating plan beside the chosen seats and their price. Each window has its own
/// Overview.
struct Overview : Row {
    explicit Overview(const Booking &booking) : Row(Space::Large)
    {
        hall.add<Label>({.variant = "stage", .align = Align::Center}, "STAGE");
        map = &hall.add<SeatMap>(booking);
        addPoster(side.add<Column>({.grow = 2}), booking.show());
        auto &seats = side.add<Row>({.grow = 1}, Space::Small);
        seats.setWraps(true);
        auto &sum = side.add<Row>();
        sum.add<Label>({.variant = "heading", .grow = 1, .align = Align::Center}, "Total");
        auto &total = sum.add<Label>({.name = "total", .variant = "total"});
        const auto update = [&] {
            seats.destroyChildren();
            for (const int seat : booking.seats())
                seats.add<Label>({.variant = "seat", .align = Align::Start}, seatName(seat));
            if (booking.seats().empty())
                seats.add<Label>({.align = Align::Start}, "No seats chosen yet");
            total.setText(euros(booking.total()));
        };
        connect(&booking, &Booking::changed, this, update);
        update();
    }

    Column &plan = add<Column>({.grow = 5});
    ZoomView &view = plan.add<ZoomView>({.grow = 1});
    Column &hall = view.content().add<Column>(Space::Small);
    Column &side = add<Column>({.variant = "card", .grow = 2});
    SeatMap *map;
};

inline void pushSeatPicker(PageStack &pages, Visit &visit, Booking &booking)
{
    auto &page = pages.push<Overview>({.variant = "page"}, booking);
    QObject::connect(page.map, &SeatMap::activated, &page, [&](int seat) {
        if (!booking.toggle(seat))
            Toast::show(page, QString("You can book up to %1 seats at a time.").arg(kMostSeats));
    });

    auto &bar = page.plan.add<Row>(Space::Small);
    bar.add<Button>("All shows").onClick(&pages, &PageStack::pop).setIcon("arrow_back");
    bar.add<Label>({.variant = "hint", .grow = 1}, "Tap a seat. Pinch to look closer.");
    bar.add<Button>({.accessibleName = "Zoom out"})
        .onClick(&page.view, &ZoomView::zoomOut)
        .setIcon("remove");
    bar.add<Button>({.accessibleName = "Zoom in"})
        .onClick(&page.view, &ZoomView::zoomIn)
        .setIcon("add");

    auto &reserve = page.side.add<Button>({.variant = "primary"}, "Reserve");
    reserve.setInteractable(false);
    QObject::connect(&booking, &Booking::changed, &reserve,
                     [&] { reserve.setInteractable(!booking.seats().empty()); });
    reserve.onClick(&page, [&] {
        const QString title = "Reserved: " + booking.reserve();
        const QString text = "Please pay " + euros(booking.total()) + " at the box office.";
        auto &dialog = Dialog::ask(page, title, text, {{"Done", {}, "primary"}});
        QObject::connect(&dialog, &Dialog::closed, visit.context(), [&visit] { visit.end(); });
    });
}

inline void addProgramme(Node &parent, Visit &visit, Booking &booking)
{
    auto &pages = parent.add<PageStack>();
    auto &page = pages.push<Column>({.variant = "programme"}, Space::Huge);
    page.add<Label>({.variant = "display"}, "What would you like to see?");
    auto &posters = page.add<Row>({.grow = 1}, Space::Large);
    for (Show &show : booking.shows) {
        auto &poster = posters.add<Button>({.variant = "tile", .grow = 1});
        addPoster(poster.add<Column>(), show);
        poster.onClick(&pages, [&] {
            booking.start(show);
            pushSeatPicker(pages, visit, booking);
        });
    }
    QObject::connect(&pages, &PageStack::currentPageChanged, &page, [&](const Node *current) {
        if (current == &page)
            emit booking.left();
    });
}

inline void addWelcome(Node &parent, const char *words)
{
    auto &page = parent.add<Column>({.anchors = Anchors::at(Qt::AlignCenter)}, Space::Large);
    page.add<Icon>({.variant = "hero"}, "theater_comedy");
    page.add<Label>({.variant = "display", .align = Align::Center}, "Lantern Theatre");
    page.add<Label>({.variant = "heading", .align = Align::Center}, words);
}

/// Serves one customer after another at `terminal`, and mirrors their choice of seats on `display`.
class TicketMachine {
public:
    TicketMachine(Terminal &terminal, Window &display)
        : m_visit(terminal,
                  {[](Node &page, Visit &) { addWelcome(page, "Touch to book seats"); },
                   [this](Node &page, Visit &visit) { addProgramme(page, visit, m_booking); }}),
          m_mirror(display.add<PageStack>(PageStack::Transition::Fade))
    {
        for (Window *window : {&terminal.window(), &display}) {
            window->watchTheme(":/theatre.json");
            window->setReferenceSize({1280, 800});
        }
        m_visit.rememberDefaults();

        display.events().setEnabled(false);
        addWelcome(m_mirror.push<Node>(), "Welcome");
        QObject::connect(&m_booking, &Booking::started, &m_mirror,
                         [this] { m_mirror.push<Overview>({.variant = "page"}, m_booking); });
        QObject::connect(&m_booking, &Booking::left, &m_mirror, &PageStack::popToFirst);
        QObject::connect(&m_visit, &Visit::ended, &m_booking, &Booking::left);
    }
    ~TicketMachine() { delete &m_mirror; }

private:
    Booking m_booking;
    Visit m_visit;
    PageStack &m_mirror;
};
