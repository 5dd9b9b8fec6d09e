#include "screens.h"

#include "timings.h"

#include <screens/kiosk_app.h>

#include <tactus/panel/draft_file.h>
#include <tactus/testing/fake_printer.h>
#include <tactus/testing/stage.h>
#include <tactus/widgets/text_entry/text_field.h>

#include <QDir>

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

void measureManySizes(const QString &folder)
{
    for (const int count : {2'000, 20'000}) {
        const QDir shop(folder + QString::number(count));
        QByteArray menu = "Name,Size,Price\n";
        for (int size = 0; size < count; ++size)
            menu += "Screw," + QByteArray::number(size) + " mm,1.20\n";
        if (!shop.mkpath(".") || !writeFile(shop.filePath("menu.csv"), menu)
            || !writeFile(shop.filePath("shop.toml"),
                          "name = 'Shop'\ncurrency = 'EUR'\nlocale = 'en_GB'\n"))
            qFatal("Cannot write the shop.");
        std::optional<TwoScreens> screens;
        repeat(QString("screen: start with %1 sizes").arg(count), 1, [&] {
            screens.emplace(kiosk::Paths{shop.path(), shop.filePath("state")});
        });
        test::Stage &stage = screens->customer;
        screens->app.customers().showMenu();
        stage.settle();
        for (const auto &[name, target] : {std::pair("open an item", test::byText("Screw")),
                                           {"pick one", test::byName("1 mm")},
                                           {"leave an item", test::byName("back")}}) {
            Timings timings;
            timeTap(stage, target, timings);
            timings.print(QString("screen: %1 of %2 sizes").arg(name).arg(count));
        }
    }
}
