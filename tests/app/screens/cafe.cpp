#include "cafe.h"

#include <tactus/testing/fake_printer.h>
#include <tactus/widgets/scrolling/scroller.h>

#include <QSignalSpy>

using namespace std::chrono_literals;

namespace suite {
namespace {

void writeFile(const QString &path, const QByteArray &bytes)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        throw std::runtime_error("cannot write " + path.toStdString());
}

void runSql(const kiosk::Shop &shop, const char *sql)
{
    using kiosk::Database;
    Database(QDir(shop.store.folder()).filePath(kiosk::kDatabaseFile), Database::Access::Write)
        .run(sql);
}

kiosk::Paths writeFiles(const QTemporaryDir &folder, const ShopFiles &files)
{
    kiosk::Paths paths{kiosk::kSampleFolder, folder.filePath("state")};
    if (!files.menu.isEmpty()) {
        paths.shopFolder = folder.filePath("shop");
        writeFile(folder.filePath("shop/shop.toml"), files.settings);
        writeFile(folder.filePath("shop/menu.csv"), files.menu);
    }
    if (!files.database.isEmpty())
        writeFile(QDir(paths.storeFolder).filePath(kiosk::kDatabaseFile), files.database);
    return paths;
}

} // namespace

ShopFiles deli()
{
    return {"name = 'Deli'\ncurrency = 'EUR'\nlocale = 'en_IE'\n"
            "[tax]\nname = 'VAT'\nincluded = true\ndefault = 'hot'\n"
            "[tax.classes]\nhot = { rate = 20 }\ncold = { eat_in = 20, take_away = 0 }\n"
            "gift = { rate = 19 }\n"
            "[options.scoops]\nname = 'Scoops'\nminimum = 3\nmaximum = 3\n"
            "choices = [{ name = 'Lemon' }, { name = 'Mango' }, { name = 'Mint' },"
            " { name = 'Cherry', price = 0.40 }]\n",
            "Name,Price,Options,Tax class,Allergens,Barcode\n"
            "Sandwich,4.50,,cold,wheat,2000000000015\n"
            "Coffee,3.20,,,none,\n"
            "Postcard,3.50,,gift,,\n"
            "Trio,5.00,scoops,,milk,2000000000022\n"};
}

QByteArray withUnpluggedPrinter(const QTemporaryDir &devices)
{
    return deli().settings + "[printer]\ndevice = '" + devices.filePath("lp0").toUtf8() + "'\n";
}

Cafe::Cafe(QSize size, const ShopFiles &files, Windows windows, tactus::Duration startTime)
    : Screen(size, startTime),
      counter(windows == Windows::Two ? std::make_unique<Screen>(*this, size) : nullptr),
      app(writeFiles(folder, files), terminal, counter ? &counter->terminal : nullptr,
          [this] { return opening.addMSecs(stage.clock().now() / 1ms); })
{
    stage.settle();
}

const kiosk::Item &Cafe::item(const QString &title)
{
    for (const kiosk::Item &item : shop().catalog->menu.items) {
        if (item.title() == title)
            return item;
    }
    throw std::runtime_error("the menu has no " + title.toStdString());
}

void Screen::tap(std::initializer_list<tactus::test::Finder> targets)
{
    for (const tactus::test::Finder &target : targets) {
        const tactus::Node &node = stage.find(target);
        if (tactus::Scroller *scroller = tactus::Scroller::around(node))
            scroller->ensureVisible(node);
        stage.tap(target);
        stage.settle();
    }
}

void Screen::tap(std::initializer_list<const char *> names)
{
    for (const char *name : names)
        tap({tactus::test::byName(name)});
}

void Screen::type(const QString &pad, const QString &digits)
{
    using namespace tactus::test;
    for (const QChar digit : digits)
        stage.tap(byRole(QAccessible::Button, digit).within(byName(pad)));
    stage.settle();
}

void Screen::scan(const QString &code)
{
    stage.scan(code);
    stage.advance(std::chrono::seconds(1));
}

kiosk::Order Cafe::place(const QStringList &titles, kiosk::Dining dining)
{
    kiosk::Cart cart(catalog());
    cart.setDining(dining);
    for (const QString &title : titles)
        cart.add(item(title));
    const kiosk::OrderResult result = shop().orders.place(cart);
    if (!result)
        throw std::runtime_error("the order was refused");
    return result.order;
}

void Cafe::print()
{
    tactus::test::runPrinters(stage.clock(), 100ms);
    stage.settle();
}

void Cafe::callStaff()
{
    stage.longPress(QPointF(4, 4), terminal.settings().staffHoldTime + 100ms);
    stage.settle();
}

void Cafe::submitPin(const QString &pin)
{
    using namespace tactus::test;
    staff().type("pin", pin);
    constexpr int kEnterKey = 9; // Its name depends on the language.
    staff().stage.tap(byRole(QAccessible::Button).within(byName("pin")).nth(kEnterKey));
}

void Cafe::enterPin(const QString &pin)
{
    submitPin(pin);
    this->pin().finish();
    stage.settle();
    staff().stage.settle();
}

void Cafe::setPin()
{
    if (QString error; !tactus::PinCheck::setPin(shop().store.folder(), kPin, 1, &error))
        tactus::test::fail(error);
}

Screen &Cafe::unlock()
{
    setPin();
    if (!counter)
        callStaff();
    else if (counter->has("check again"))
        counter->tap({"check again"});
    enterPin(kPin);
    return staff();
}

void Cafe::saveMenu(const QByteArray &menu)
{
    const QSignalSpy loads(&app.watcher(), &kiosk::ShopWatcher::loaded);
    writeFile(folder.filePath("shop/menu.csv"), menu);
    QVERIFY(stage.waitUntil([&] {
        stage.advance(kiosk::ShopWatcher::kSettleTime);
        app.watcher().finish();
        return !loads.isEmpty();
    }));
    stage.settle();
}

void Cafe::breakStore()
{
    // Every order and every payment makes a ticket.
    runSql(shop(),
           "CREATE TRIGGER broken BEFORE INSERT ON print_jobs "
           "BEGIN SELECT RAISE(FAIL, 'I/O error'); END");
}

void Cafe::mendStore()
{
    runSql(shop(), "DROP TRIGGER broken");
    stage.advance(std::chrono::seconds(11));
}

} // namespace suite
