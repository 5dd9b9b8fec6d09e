#include <shop_files/shop_watcher.h>

#include <QFileInfo>

namespace kiosk {
namespace {

QStringList stampsOf(const QStringList &paths)
{
    QStringList stamps;
    for (const QString &path : paths) {
        const QFileInfo file(path);
        stamps << file.canonicalFilePath() + ' ' + QString::number(file.size()) + ' '
                + file.metadataChangeTime().toUTC().toString(Qt::ISODateWithMs);
    }
    return stamps;
}

} // namespace

ShopWatcher::ShopWatcher(QString folder, tactus::Clock &clock, QObject *parent)
    : QObject(parent), m_folder(std::move(folder)), m_time(&clock)
{
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &ShopWatcher::noteChange);
    // Editors often save by replacing the file, which only a watch on its folder notices.
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (stampsOf(m_sources) != m_stamps)
            noteChange();
    });
    adopt(loadShopFolder(m_folder));
}

void ShopWatcher::noteChange()
{
    watchSources();
    m_settle.start(kSettleTime, [this] { load(); });
}

void ShopWatcher::load()
{
    m_worker.run([folder = m_folder] { return loadShopWithoutTheme(folder); },
                 [this](const LoadedShop &result) {
                     if (stampsOf(m_sources) != m_stamps)
                         noteChange();
                     else if (!m_settle.isRunning())
                         adopt(withTheme(result));
                 });
}

void ShopWatcher::adopt(const LoadedShop &result)
{
    if (result.shop)
        m_offer = result.shop;
    m_problems = result.problems;
    // After an error we keep watching the earlier files too. A broken file cannot tell us which
    // others it names, and the mistake may be in one of those.
    m_sources = result.shop ? result.sources : m_sources + result.sources;
    m_sources.removeDuplicates();
    watchSources();
    if (result.validUntil.isValid()) {
        // We wait an hour at most, because a timer does not notice when someone sets the computer's
        // clock.
        const std::chrono::milliseconds left(
            QDateTime::currentDateTimeUtc().msecsTo(result.validUntil));
        m_expiry.start(
            std::clamp<std::chrono::milliseconds>(left, kSettleTime, std::chrono::hours(1)),
            [this] { load(); });
    }
    emit loaded();
}

// The watches are set up again each time, because a path may now lead to a different file.
void ShopWatcher::watchSources()
{
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    for (const QString &source : std::as_const(m_sources)) {
        for (const QString &path : {source, QFileInfo(source).absolutePath()}) {
            if (!source.startsWith(':') && QFileInfo::exists(path))
                m_watcher.addPath(path);
        }
    }
    m_stamps = stampsOf(m_sources);
}

} // namespace kiosk
