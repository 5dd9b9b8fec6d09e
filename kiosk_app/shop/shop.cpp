#include <shop/shop.h>

#include <QDir>
#include <QHash>

namespace kiosk {
namespace {

QString findPicture(const QString &name, const QDir &folder)
{
    const QString path = QString(name).replace('\\', '/');
    for (const QString &candidate : {path, "pictures/" + path}) {
        if (const QFileInfo file(folder, candidate); file.isFile())
            return file.absoluteFilePath();
    }
    return {};
}

void resolvePictures(Menu &menu, const QDir &folder, Problems &problems)
{
    QHash<QString, QString> paths;
    for (Item &item : menu.items) {
        if (item.picture.isEmpty())
            continue;
        if (!paths.contains(item.picture)) {
            // An export's web address finds a downloaded copy by its file name.
            const bool isAddress = item.picture.contains("://");
            const QString name =
                isAddress ? item.picture.section('?', 0, 0).section('/', -1) : item.picture;
            const QString path = findPicture(name, folder);
            paths.insert(item.picture, path);
            if (path.isEmpty())
                problems.warn({0, {}, name, "no such picture beside the menu or in pictures/"});
        }
        item.picture = paths.value(item.picture);
    }
}

} // namespace

ShopSettings ShopSettings::sample()
{
    return {.menuPath = ":/kiosk/sample/menu.csv",
            .currencyCode = "EUR",
            .name = "Juniper Café",
            .locale = QLocale(QLocale::English, QLocale::Ireland)};
}

LoadedShop loadShop(const ShopSettings &settings)
{
    LoadedShop loaded;
    const std::optional<Currency> currency = Currency::fromCode(settings.currencyCode);
    if (!currency) {
        loaded.problems.fail(
            {0, {}, settings.currencyCode, "unknown currency; use a code such as EUR or USD"});
        return loaded;
    }
    MenuReading reading =
        readMenuFile(settings.menuPath, {*currency, settings.encoding, settings.columns});
    loaded.problems = std::move(reading.problems);
    if (reading.menu) {
        const QFileInfo file(settings.menuPath);
        resolvePictures(*reading.menu, file.absoluteDir(), loaded.problems);
        loaded.shop = {settings.name.isEmpty() ? file.completeBaseName() : settings.name, *currency,
                       settings.locale, std::move(*reading.menu)};
    }
    return loaded;
}

} // namespace kiosk
