#include <shop_files/paths.h>

#include <shop_files/last_good_shop.h>
#include <store/database_file.h>

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace kiosk {
namespace {

/// Returns the state folder that the command line or systemd names, or an empty string if neither
/// does.
QString givenStateFolder(const QCommandLineParser &parser)
{
    const QString named = parser.value("state");
    return named.isEmpty() ? qEnvironmentVariable("STATE_DIRECTORY").section(':', 0, 0) : named;
}

QString defaultStateFolder(const QString &packaged)
{
    if (const QFileInfo folder(packaged); folder.isDir() && folder.isWritable())
        return packaged;
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/tactus-kiosk";
}

/// Returns the folder for a shop's orders. The first shop to run uses the default state folder
/// itself, and every other shop gets a folder inside it.
QString storeFolderOf(const QString &shopFolder, const QString &stateFolder)
{
    const QStringList stores = Paths::storesIn(stateFolder);
    for (const QString &store : stores) {
        if (LastGoodShop(store).isOf(shopFolder))
            return store;
    }
    // If a remembered shop's folder is gone and its name matches, we assume that this is the same
    // shop after a move.
    Problems problems;
    const std::optional<ShopConfig> config = readShopConfig(shopFolder, problems);
    for (const QString &store : stores) {
        const LastGoodShop last(store);
        const std::optional<ShopConfig> old = last.config();
        if (config && old && old->name == config->name && !QFile::exists(last.folder()))
            return store;
    }
    if (LastGoodShop(stateFolder).folder().isEmpty())
        return stateFolder;
    const QDir shop(QDir(shopFolder).absolutePath());
    const QByteArray hash =
        QCryptographicHash::hash(shop.path().toUtf8(), QCryptographicHash::Sha256);
    return stateFolder + "/shops/" + shop.dirName() + '-' + hash.toHex().left(8);
}

Paths resolve(const QCommandLineParser &parser, const Paths &package, bool isCommand)
{
    const QString given = givenStateFolder(parser);
    const QString state = given.isEmpty() ? defaultStateFolder(package.stateFolder) : given;
    const bool servesOneShop = !given.isEmpty() || state == package.stateFolder;
    QString shop = parser.value("shop");
    // We use the remembered shop even if it is missing or unreadable. That has to be reported as an
    // error, and never hidden by running the sample.
    if (shop.isEmpty() && (isCommand || servesOneShop))
        shop = LastGoodShop(state).folder();
    const QDir packaged(package.shopFolder);
    const bool prefersPackaged = !parser.isSet("shop") && (shop.isEmpty() || !isCommand);
    if (prefersPackaged && packaged.exists() && !(packaged.isReadable() && packaged.isEmpty()))
        shop = package.shopFolder;
    if (!shop.isEmpty())
        return {shop, given.isEmpty() ? storeFolderOf(shop, state) : state, state};
    // A state folder may have orders but no remembered shop. A sub-command then uses those orders,
    // and not the sample's.
    const bool isDemo = !isCommand || !QDir(state).exists(kDatabaseFile);
    return {kSampleFolder, isDemo ? state + "/demo" : state, state};
}

} // namespace

QList<QCommandLineOption> Paths::options()
{
    return {
        {"shop",
         QString("The shop's folder. Default: %1 if there is a shop in it, the one that the "
                 "state folder remembers, or else the sample.")
             .arg(packaged().shopFolder),
         "DIR"},
        {"state",
         QString("Where orders and the PIN are kept. Default: $STATE_DIRECTORY, %1 if you can "
                 "write to it, or else ~/.local/share/tactus-kiosk.")
             .arg(packaged().stateFolder),
         "DIR"},
    };
}

QStringList Paths::storesIn(const QString &stateFolder)
{
    QStringList stores{stateFolder};
    for (const QFileInfo &each :
         QDir(stateFolder + "/shops").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        stores << each.filePath();
    return stores;
}

Paths Paths::forKiosk(const QCommandLineParser &parser, const Paths &package)
{
    return resolve(parser, package, false);
}

Paths Paths::forCommand(const QCommandLineParser &parser, const Paths &package)
{
    return resolve(parser, package, true);
}

} // namespace kiosk
