#include <shop/places.h>

#include <shop/settings/settings.h>

#include <QDir>
#include <QStandardPaths>

namespace kiosk {
namespace {

QString defaultStateFolder(const QString &packaged)
{
    QString ofService = qEnvironmentVariable("STATE_DIRECTORY").section(':', 0, 0);
    if (!ofService.isEmpty())
        return ofService;
    if (const QFileInfo folder(packaged); folder.isDir() && folder.isWritable())
        return packaged;
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/tactus-kiosk";
}

} // namespace

QList<QCommandLineOption> Places::options()
{
    return {
        {"shop",
         QString("The shop's folder. Default: %1 if there is a shop in it, or else the sample.")
             .arg(packaged().shopFolder),
         "DIR"},
        {"state",
         QString("Where orders and the PIN are kept. Default: $STATE_DIRECTORY, %1 if you can "
                 "write to it, or else ~/.local/share/tactus-kiosk.")
             .arg(packaged().stateFolder),
         "DIR"},
    };
}

Places Places::from(const QCommandLineParser &parser, const Places &package)
{
    Places places{parser.value("shop"), parser.value("state")};
    if (places.shopFolder.isEmpty()) {
        // A shop that cannot be read must be reported, never replaced by the sample.
        const QDir folder(package.shopFolder);
        const bool hasShop = folder.exists() && !(folder.isReadable() && folder.isEmpty());
        places.shopFolder = hasShop ? package.shopFolder : kSampleFolder;
    }
    if (places.stateFolder.isEmpty())
        places.stateFolder = defaultStateFolder(package.stateFolder);
    return places;
}

} // namespace kiosk
