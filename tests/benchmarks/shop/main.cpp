// Usage: tactus-shop-bench [STORED_ORDERS]. Prints median times. It works in $TMPDIR, whose disk
// decides how long a commit takes, and needs about 400 MB there for a million orders.
#include "screens.h"
#include "timings.h"

#include <shop/shop.h>
#include <shop_files/shop_loader.h>

#include <tactus/kiosk/pin_check.h>
#include <tactus/panel/draft_file.h>

#include <QGuiApplication>
#include <QTemporaryDir>

using namespace kiosk;

namespace {

constexpr int kMenuItems = 10'000;
constexpr int kOrdersInDay = 100;

/// The sample's rows over and over, in all four languages, under names that differ.
void writeLargeShop(const QDir &folder)
{
    const QDir sample(kSampleFolder);
    for (const QString &name : sample.entryList({"*.toml", "*.json"}))
        QFile::copy(sample.filePath(name), folder.filePath(name));
    QFile source(sample.filePath("menu.csv"));
    if (!source.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s.", qPrintable(source.fileName()));
    const QByteArrayList rows = source.readAll().trimmed().split('\n');
    QByteArray menu = rows.first();
    for (qsizetype item = 0; item < kMenuItems; ++item) {
        QByteArray row = rows[1 + item % (rows.size() - 1)];
        row.insert(row.indexOf(',') + 1, QByteArray::number(item) + ' ');
        menu += '\n' + row;
    }
    if (!tactus::writeFile(folder.filePath("menu.csv"), menu))
        qFatal("Cannot write the menu.");
}

Order sell(Shop &shop)
{
    Cart cart(shop.catalog.current());
    for (const int id : {7, 20, 31})
        cart.add(shop.catalog->menu.items[id]);
    const OrderResult result = shop.cashRegister.takeCash(shop.orders.place(cart).order, {5000});
    if (!result)
        qFatal("The sale was refused");
    return result.order;
}

/// Makes a day's sales, then copies them onto earlier days.
void fill(Shop &shop, int orders)
{
    for (int count = 0; count < kOrdersInDay; ++count)
        sell(shop);
    Database database(QDir(shop.store.folder()).filePath(kDatabaseFile), Database::Access::Write);
    database.run("PRAGMA cache_size = -200000");
    database.transact([&] {
        database.run("CREATE TEMP TABLE days AS WITH RECURSIVE d(back) AS (SELECT 1 UNION ALL "
                     "SELECT back + 1 FROM d) SELECT back, back * ? AS shift FROM d LIMIT ?",
                     {kOrdersInDay, orders / kOrdersInDay - 1});
        for (const char *copy :
             {"INSERT INTO orders SELECT id + shift, randomblob(16), date(day, -back || ' days'), "
              "number, 0, date(day, -back || ' days'), placed_at, expires_at, status, NULL, "
              "dining, "
              "language, currency, subtotal, total FROM days CROSS JOIN orders",
              "INSERT INTO order_lines SELECT order_id + shift, 0, position, parent, item_key, "
              "name, "
              "variant, category, quantity, unit_price, 0, options, taxes "
              "FROM days CROSS JOIN order_lines",
              "INSERT INTO order_taxes SELECT order_id + shift, 0, position, name, "
              "parts_per_million, "
              "included, rounds_down, rounds_each_line, net, tax FROM days CROSS JOIN order_taxes",
              "INSERT INTO payments SELECT order_id + shift, position, randomblob(16), NULL, "
              "tender, "
              "NULL, state, at, hour, amount, rounding, tendered FROM days CROSS JOIN payments",
              "INSERT INTO print_jobs SELECT NULL, order_id + shift, 0, kind, destination, "
              "queued_at, "
              "'Printed', 0, 0, 1 FROM days CROSS JOIN print_jobs",
              "INSERT INTO events SELECT NULL, at, date(day, -back || ' days'), kind, "
              "order_id + shift, revision, payment, detail FROM days CROSS JOIN events"})
            database.run(copy);
    });
    database.value("PRAGMA wal_checkpoint(TRUNCATE)");
}

void measureMenu(const QDir &folder)
{
    writeLargeShop(folder);
    Catalog catalog;
    repeat("load 10,000 items", 5, [&] { catalog = loadShopFolder(folder.path()).shop.value(); });
    for (const char *query : {"e", "creme", "choc milk hot", "حليب", "nothing like it"})
        repeat(QString("search \"%1\"").arg(query), 51, [&] { catalog.search(query); });
}

void measureStores(const QDir &folder, int manyOrders)
{
    struct Sample {
        int orders;
        std::unique_ptr<Shop> shop = {};
        Timings report = {};
        Timings sale = {};
    };
    tactus::VirtualClock clock;
    const Catalog catalog = loadShop().shop.value();
    Sample stores[]{{kOrdersInDay}, {manyOrders}};
    for (Sample &store : stores) {
        const auto start = [&] {
            store.shop.reset();
            store.shop = std::make_unique<Shop>(
                catalog, folder.filePath(QString::number(&store - stores)), clock, [] {
                    return QDateTime({2027, 3, 1}, {12, 0});
                });
        };
        start();
        fill(*store.shop, store.orders);
        repeat(QString("reopen, %1 orders stored").arg(store.orders), 3, start);
    }
    // By turns, so that a busy machine slows both alike.
    for (int round = 0; round < 2 * 201; ++round) {
        Sample &store = stores[round % 2];
        store.report.measure([&] { store.shop->orders.report(store.shop->clock.today()); });
    }
    for (int round = 0; round < 2 * 201; ++round)
        stores[round % 2].sale.measure([&] { sell(*stores[round % 2].shop); });
    for (Sample &store : stores) {
        store.report.print(QString("day report, %1 orders stored").arg(store.orders));
        store.sale.print(QString("checkout and cash, %1 orders stored").arg(store.orders));
    }

    repeat("hash a PIN", 3, [&] {
        if (!tactus::PinCheck::setPin(stores[0].shop->store.folder(), "2468"))
            qFatal("Cannot set the PIN.");
    });
}

} // namespace

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    const QTemporaryDir folder;
    measureMenu(folder.path());
    measureScreens({folder.path(), folder.filePath("screens")});
    measureManySizes(folder.filePath("sizes"));
    measureStores(folder.path(),
                  std::max(kOrdersInDay, QGuiApplication::arguments().value(1, "1000000").toInt()));
}
