#include <shop/daily_backups.h>

#include <store/backup.h>

#include <tactus/panel/draft_file.h>

#include <QStorageInfo>

namespace kiosk {
namespace {

/// A backup leaves at least this much of the disk free, so that it never takes the space that sales
/// need.
constexpr qint64 kBytesLeftFree = qint64{64} * 1024 * 1024;

void makeDailyBackup(const QDir &state, QDate day)
{
    const QDir folder(state.filePath("backups"));
    const QString name = "orders-" + day.toString(Qt::ISODate) + ".sqlite";
    if (folder.exists(name))
        return;
    if (QString error; !tactus::makeFolder(folder.path(), tactus::FileAccess::Private, &error))
        throw writeFault(error);
    const auto hasRoom = [&] {
        return QStorageInfo(folder).bytesAvailable()
            > QFileInfo(state, kDatabaseFile).size() + kBytesLeftFree;
    };
    QStringList older = folder.entryList({"orders-*.sqlite"}, QDir::Files, QDir::Name);
    while (older.size() > 1 && !hasRoom())
        QFile::remove(folder.filePath(older.takeFirst()));
    if (!hasRoom())
        throw StoreFault(StoreFault::DiskFull, folder.path() + ": the disk is nearly full.");
    backUp(state.path(), {}, folder.filePath(name));
    while (older.size() >= DailyBackups::kKept)
        QFile::remove(folder.filePath(older.takeFirst()));
}

} // namespace

DailyBackups::DailyBackups(Store &store, ShopClock &clock)
    : m_store(store), m_clock(clock), m_time(&clock.steadyClock())
{
    connect(&store, &Store::written, this, [this] {
        if (!m_delay.isRunning() && m_clock.isKnown() && m_clock.today() != m_lastDay)
            m_delay.start(std::chrono::minutes(1), [this] { start(); });
    });
}

void DailyBackups::start()
{
    m_lastDay = m_clock.today();
    m_store.worker().run(
        [folder = m_store.folder(), day = m_lastDay] {
            return faultOf([&] { makeDailyBackup(folder, day); });
        },
        [this](const std::optional<StoreFault> &fault) {
            if (fault && !fault->isTemporary())
                m_store.setFault(*fault);
            m_error = fault && fault->isTemporary() ? fault->message() : QString();
            emit errorChanged();
        });
}

} // namespace kiosk
