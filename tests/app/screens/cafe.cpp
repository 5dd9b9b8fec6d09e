#include "cafe.h"

#include <shop/store/schema.h>

#include <tactus/widgets/scrolling/scroller.h>

#include <QSignalSpy>

namespace suite {
namespace {

void writeFile(const QString &path, const QByteArray &bytes)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        throw std::runtime_error("cannot write " + path.toStdString());
}

void runSql(const kiosk::Till &till, const char *sql)
{
    using kiosk::Database;
    Database(till.stateFolder().filePath(kiosk::kDatabaseFile), Database::Access::Write).run(sql);
}

std::unique_ptr<kiosk::Outlet> openOutlet(const QTemporaryDir &folder, tactus::Clock &clock,
                                          const ShopFiles &files, const QByteArray &database)
{
    kiosk::Places places{kiosk::kSampleFolder, folder.filePath("state")};
    if (!files.menu.isEmpty()) {
        places.shopFolder = folder.filePath("shop");
        writeFile(folder.filePath("shop/shop.toml"), files.settings);
        writeFile(folder.filePath("shop/menu.csv"), files.menu);
    }
    if (!database.isEmpty())
        writeFile(QDir(places.stateFolder).filePath(kiosk::kDatabaseFile), database);
    auto outlet = kiosk::Outlet::open(places, clock, [] {
        return QDateTime({2026, 3, 14}, {12, 0}, Qt::UTC);
    });
    if (!outlet)
        throw std::runtime_error("the shop does not open");
    return outlet;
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

Cafe::Cafe(QSize size, const ShopFiles &files, const QByteArray &database)
    : stage(size), outlet(openOutlet(folder, stage.clock(), files, database))
{
    stage.settle();
}

const kiosk::Item &Cafe::item(const QString &title)
{
    for (const kiosk::Item &item : till().shop().menu.items) {
        if (item.title() == title)
            return item;
    }
    throw std::runtime_error("the menu has no " + title.toStdString());
}

void Cafe::tap(std::initializer_list<tactus::test::Finder> targets)
{
    for (const tactus::test::Finder &target : targets) {
        const tactus::Node &node = stage.find(target);
        if (tactus::Scroller *scroller = tactus::Scroller::around(node))
            scroller->ensureVisible(node);
        stage.tap(target);
        stage.settle();
    }
}

void Cafe::tap(std::initializer_list<const char *> names)
{
    for (const char *name : names)
        tap({tactus::test::byName(name)});
}

void Cafe::scan(const QString &code)
{
    stage.scan(code);
    stage.advance(std::chrono::seconds(1));
}

void Cafe::saveMenu(const QByteArray &menu)
{
    const QSignalSpy loads(&outlet->watcher(), &kiosk::ShopWatcher::loaded);
    writeFile(folder.filePath("shop/menu.csv"), menu);
    QVERIFY(stage.waitUntil([&] {
        stage.advance(kiosk::ShopWatcher::kSettleTime);
        outlet->watcher().finish();
        return !loads.isEmpty();
    }));
    stage.settle();
}

void Cafe::breakStore()
{
    runSql(
        till(),
        "CREATE TRIGGER broken BEFORE INSERT ON orders BEGIN SELECT RAISE(FAIL, 'I/O error'); END");
}

void Cafe::mendStore()
{
    runSql(till(), "DROP TRIGGER broken");
    stage.advance(std::chrono::seconds(11));
}

} // namespace suite
