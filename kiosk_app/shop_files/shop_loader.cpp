#include <shop_files/shop_loader.h>

#include <shop_files/menu_file/menu_reader.h>

#include <tactus/theme/theme.h>

#include <QDir>
#include <QHash>

namespace kiosk {
namespace {

/// Finds picture files ignoring letter case, because menus are usually written on Windows or macOS,
/// where case does not matter.
class PictureFinder {
public:
    explicit PictureFinder(const QDir &folder) : m_folder(folder) { }

    /// Returns the picture's full path, or an empty string if there is no such file.
    QString find(QString name)
    {
        name.replace('\\', '/');
        for (const QString &candidate : {name, "pictures/" + name}) {
            if (const QFileInfo file(m_folder, candidate); file.isFile())
                return file.absoluteFilePath();
        }
        for (const QString &candidate : {name, "pictures/" + name}) {
            QString path = m_folder.absolutePath();
            for (const QString &part : candidate.split('/', Qt::SkipEmptyParts))
                path = path.isEmpty() ? path : entriesOf(path).value(keyOf(part));
            if (QFileInfo(path).isFile())
                return path;
        }
        return {};
    }

private:
    static QString keyOf(const QString &name) { return tactus::cleanText(name).toCaseFolded(); }

    const QHash<QString, QString> &entriesOf(const QString &path)
    {
        if (!m_entries.contains(path)) {
            QHash<QString, QString> &entries = m_entries[path];
            for (const QString &name :
                 QDir(path).entryList(QDir::AllEntries | QDir::NoDotAndDotDot))
                entries.insert(keyOf(name), path + '/' + name);
        }
        return m_entries[path];
    }

    QDir m_folder;
    QHash<QString, QHash<QString, QString>> m_entries;
};

void resolvePictures(MenuReading &reading, const QDir &folder)
{
    PictureFinder finder(folder);
    QHash<QString, QString> paths;
    for (Item &item : reading.menu->items) {
        if (item.picture.isEmpty())
            continue;
        if (!paths.contains(item.picture)) {
            // Exports give pictures as web addresses. We look for a downloaded copy with the same
            // file name.
            const bool isAddress = item.picture.contains("://");
            const QString name =
                isAddress ? item.picture.section('?', 0, 0).section('/', -1) : item.picture;
            const QString path = finder.find(name);
            paths.insert(item.picture, path);
            if (path.isEmpty()) {
                reading.problems.warn({reading.rows[item.id],
                                       {},
                                       name,
                                       "no such picture beside the menu or in pictures/"});
            }
        }
        item.picture = paths.value(item.picture);
    }
}

/// Loads the menu from `menuFile`, which is the file that the settings name or a copy of it.
LoadedShop loadMenu(const ShopConfig &settings, const QString &menuFile)
{
    const QFileInfo file(settings.menuPath);
    LoadedShop loaded{{}, {}, {file.absoluteFilePath(), file.absoluteDir().filePath("pictures")}};
    const std::optional<Currency> currency = Currency::fromCode(settings.currencyCode);
    if (!currency) {
        loaded.problems.fail(
            {0, {}, settings.currencyCode, "unknown currency; use a code such as EUR or USD"});
        return loaded;
    }

    ChosenColumns columns;
    for (const auto &[field, heading] : settings.columns.asKeyValueRange())
        columns[fieldsByName().value(field)] = heading;
    MenuReading reading =
        readMenuFile(menuFile,
                     {*currency, settings.encoding, columns, settings.terms,
                      QDateTime::currentDateTimeUtc().toTimeZone(settings.timeZone)});
    if (reading.menu)
        resolvePictures(reading, file.absoluteDir());
    loaded.problems.add(reading.problems, file.fileName());
    if (!reading.menu)
        return loaded;

    Catalog shop{settings, *currency, std::move(*reading.menu), {}};
    if (shop.name.isEmpty())
        shop.name = file.completeBaseName();
    shop.translations.merge(reading.translations);
    shop.index = MenuIndex(shop.menu, shop.translations);
    loaded.shop = std::move(shop);
    loaded.validUntil = reading.validUntil;
    return loaded;
}

} // namespace

LoadedShop loadShop(const ShopConfig &settings, const QString &menuCopy)
{
    return withTheme(loadMenu(settings, menuCopy.isEmpty() ? settings.menuPath : menuCopy));
}

LoadedShop loadShopFolder(const QString &folder)
{
    return withTheme(loadShopWithoutTheme(folder));
}

LoadedShop loadShopWithoutTheme(const QString &folder)
{
    LoadedShop loaded;
    if (const std::optional<ShopConfig> settings = readShopConfig(folder, loaded.problems))
        loaded = loadMenu(*settings, settings->menuPath);
    loaded.sources << QDir(folder).absolutePath() << QDir(folder).absoluteFilePath(kSettingsFile);
    return loaded;
}

LoadedShop withTheme(LoadedShop loaded)
{
    if (!loaded.shop)
        return loaded;
    const QString source = loaded.shop->themeSource;
    if (QDir::isAbsolutePath(source))
        loaded.sources << source;
    QString error;
    if (const std::optional<tactus::Theme> theme = tactus::Theme::load(source, &error)) {
        loaded.sources += theme->files();
    } else {
        loaded.problems.fail(
            {.column = {}, .value = {}, .cause = error, .key = "theme", .file = kSettingsFile});
        loaded.shop.reset();
    }
    return loaded;
}

} // namespace kiosk
