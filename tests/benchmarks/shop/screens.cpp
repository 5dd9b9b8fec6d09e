#include "screens.h"

#include "timings.h"

#include <screens/kiosk_app.h>

#include <tactus/testing/fake_printer.h>
#include <tactus/testing/stage.h>
#include <tactus/widgets/text_entry/text_field.h>

using namespace tactus;

namespace {

constexpr int kWaitingOrders = 200;

struct TwoScreens {
    explicit TwoScreens(const kiosk::Paths &paths) : app(paths, front, &counter)
    {
        customer.window().renderNow();
        cashier.window().renderNow();
    }

    test::Stage customer{{1920, 1080}};
    test::Stage cashier{customer, {1920, 1080}};
    Terminal front{customer.window()};
    Terminal counter{cashier.window()};
    kiosk::KioskApp app;
};

/// Times the lift, which is what acts.
void timeTap(test::Stage &stage, const test::Finder &target, Timings &timings)
{
    test::Finger finger = stage.press(target);
    stage.advance(test::Stage::kTapTime);
    timings.measure([&] { finger.lift(); });
    stage.settle();
}

void measureSearch(test::Stage &stage)
{
    auto &field = stage.find<TextField>("search");
    Timings timings;
    for (const QString query : {"hot chocolate", "42 latte", "sandwich", "crème"}) {
        for (qsizetype length = 1; length <= query.size(); ++length) {
            timings.measure([&] {
                field.setText(query.left(length));
                stage.window().renderNow();
            });
        }
    }
    field.clear();
    timings.print("screen: a letter of a search");
}

void unlock(test::Stage &stage)
{
    stage.settle();
    for (const char *key : {"2", "4", "6", "8", "Enter"})
        stage.tap(test::byRole(QAccessible::Button, key));
    if (!stage.waitUntil([&] { return stage.has(test::byName("orders")); }))
        qFatal("The PIN was refused");
    stage.settle();
}

} // namespace

void measureScreens(const kiosk::Paths &paths)
{
    if (!PinCheck::setPin(paths.stateFolder, "2468", 1))
        qFatal("Cannot set the PIN.");
    std::optional<TwoScreens> screens;
    repeat("screen: start with 10,000 items", 1, [&] { screens.emplace(paths); });
    kiosk::Shop &shop = screens->app.services().shop();
    test::Stage &cashier = screens->cashier;
    unlock(cashier);
    screens->app.customers().showMenu();
    screens->customer.settle();
    measureSearch(screens->customer);

    Timings placing;
    for (int count = 0; count < kWaitingOrders; ++count) {
        kiosk::Cart cart(shop.catalog.current());
        cart.add(shop.catalog->menu.items[count]);
        placing.measure([&] {
            shop.orders.place(cart);
            cashier.window().renderNow();
        });
        test::runPrinters(cashier.clock(), 1ms);
    }
    placing.print(QString("screen: place one of %1 waiting orders").arg(kWaitingOrders));

    Timings opening;
    Timings paying;
    Timings returning;
    for (int number = 1; number <= 21; ++number) {
        timeTap(cashier, test::byName("order " + QString::number(number)), opening);
        cashier.tap(test::byText(shop.catalog->format(
            quickCash(shop.orders.order(number)->totals.total, shop.catalog->currency).last())));
        timeTap(cashier, test::byName("take cash"), paying);
        timeTap(cashier, test::byName("done"), returning);
        test::runPrinters(cashier.clock(), 1ms);
    }
    opening.print("screen: open an order");
    paying.print("screen: take cash");
    returning.print("screen: back to the orders");
}
