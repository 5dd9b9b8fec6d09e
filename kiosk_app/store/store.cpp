#include <store/store.h>

#include <store/backup.h>
#include <store/facts.h>

#include <sys/stat.h>
#include <tactus/panel/draft_file.h>

namespace kiosk {

using namespace std::chrono_literals;

Store::Store(const QString &folder, tactus::Clock &clock)
    : m_folder(QDir(folder).absolutePath()), m_time(&clock)
{
    open();
}

Store::~Store()
{
    // This is the last chance to put back files that were deleted after the last sale.
    const QSignalBlocker silence(this);
    if (m_database && !m_fault)
        faultOf([this] { verifyFiles(); });
}

void Store::open()
{
    try {
        if (!m_lock)
            m_lock.emplace(folder());
        if (!m_database) {
            for (const QFileInfo &each : QDir(folder()).entryInfoList(QDir::Dirs | QDir::NoDotDot))
                tactus::DraftFile::removeAbandoned(each.filePath());
            finishRestore(folder());
            const bool isOld = prepareDatabase(folder());
            if (isOld && isLarge(path())) {
                setFault({StoreFault::Busy, path() + " is being upgraded, which takes a moment."});
                m_retry.stop();
                return runInBackground([folder = folder()] { upgradeDatabase(folder); },
                                       [this] { open(); });
            }
            if (isOld)
                upgradeDatabase(folder());
            openDatabase();
        }
        verifyFiles();
        m_database->run("PRAGMA busy_timeout = 0");
        checkRoom(*m_database);
        // 100 ms is long enough for one of our sub-commands to commit, and too short to freeze the
        // screen.
        m_database->run("PRAGMA busy_timeout = 100");
        m_stamp = stampFiles();
    } catch (const StoreFault &fault) {
        return setFault(fault);
    }
    if (std::exchange(m_fault, std::nullopt))
        emit faultChanged();
}

void Store::openDatabase()
{
    auto database = openForWriting(folder());
    const HighWater before = HighWater::readFrom(folder());
    // SQLite silently drops the end of a damaged write-ahead log, so we compare the database with
    // the high-water mark.
    const qint64 missing = before.eventsMissingFrom(HighWater::of(*database));
    if (missing > 0) {
        database->transact([&] {
            before.reserveIn(*database);
            facts::renewEpoch(*database);
        });
    }
    m_highWater = HighWater::of(*database);
    m_highWaterFile.close();
    m_highWaterFile.setFileName(m_folder.filePath(HighWater::kFile));
    if (QString error; !tactus::writeFile(m_highWaterFile.fileName(), m_highWater.toLine(),
                                          tactus::FileAccess::Private, &error))
        throw writeFault(error);
    if (!m_highWaterFile.open(QFile::ReadWrite | QFile::Unbuffered))
        throw writeFault(m_highWaterFile.fileName() + ": " + m_highWaterFile.errorString());
    m_database = std::move(database);
    m_stamp = stampFiles();
    if (missing > 0) {
        setNotice(QString("%1 has lost its latest %2 changes, through damage or because an older "
                          "copy took its place. Compare the last receipts with the report.")
                      .arg(path())
                      .arg(missing));
    }
    if (isLarge(path())) {
        m_lateCheck.start(1min, [this] {
            runInBackground([path = path()] { checkIntegrity(*openAsItIs(path)); }, [] {});
        });
    }
}

void Store::runInBackground(const std::function<void()> &job, const std::function<void()> &then)
{
    m_worker.run([job] { return faultOf(job); },
                 [this, then](const std::optional<StoreFault> &fault) {
                     if (fault)
                         setFault(*fault);
                     else
                         then();
                 });
}

Store::FileStamp Store::stampFiles() const
{
    struct stat file { };
    struct stat log { };
    ::stat(QFile::encodeName(path()), &file);
    ::stat(QFile::encodeName(path() + "-wal"), &log);
    return {file.st_ino, log.st_ino, file.st_size,
            file.st_mtim.tv_sec * 1'000'000'000 + file.st_mtim.tv_nsec};
}

/// Checks that the database's files are still ours. SQLite would keep writing to files that have
/// been deleted, and those sales would be lost when the process ends.
void Store::verifyFiles()
{
    const FileStamp stamp = stampFiles();
    if (stamp == m_stamp)
        return;
    if (stamp.inode != m_stamp.inode || stamp.logInode != m_stamp.logInode)
        return restoreRemovedFiles();
    // The file has changed. Another program may only have merged the write-ahead log, which is
    // harmless, or it may have copied a different file over ours.
    const DatabaseReader reader(path());
    if (const HighWater found = HighWater::of(*reader);
        found.epoch != m_highWater.epoch || m_highWater.eventsMissingFrom(found) > 0)
        throw m_database->damage("another file was copied over it while the kiosk ran");
    m_stamp = stamp;
}

/// Recovers from the database's files having been deleted or replaced. The open connection can
/// still read the old files, so we copy the orders from there, as in a restore.
void Store::restoreRemovedFiles()
{
    m_lock.reset();
    m_lock.emplace(folder());
    stageRestore(folder(), [this](const QString &draft) { m_database->copyTo(draft); });
    m_database.reset();
    const QString keptPath = finishRestore(folder());
    openDatabase();
    m_database->run("PRAGMA busy_timeout = 100");
    setNotice(path() + " was removed or replaced while the kiosk ran, and has been put back."
              + (keptPath.isEmpty() ? "" : " What was found there is in " + keptPath + '.'));
}

bool Store::read(const Work &work)
{
    if (!m_database)
        return false;
    const std::optional<StoreFault> fault = faultOf([&] { work(*m_database); });
    if (fault)
        setFault(*fault);
    return !fault;
}

bool Store::write(const Work &work)
{
    if (m_fault)
        return false;
    if (const std::optional<StoreFault> fault = faultOf([&] {
            verifyFiles();
            HighWater reached;
            m_database->transact([&] {
                work(*m_database);
                reached = HighWater::of(*m_database);
            });
            m_highWater = reached;
        })) {
        setFault(*fault);
        return false;
    }
    recordHighWater();
    m_stamp = stampFiles();
    m_checkpoint.start(kCheckpointDelay, [this] { checkpoint(); });
    emit written();
    return true;
}

/// Updates the file with the high-water mark. It is not synced, so after a power cut the mark may
/// be behind the database, but it is never ahead.
void Store::recordHighWater()
{
    m_highWaterFile.seek(0);
    m_highWaterFile.write(m_highWater.toLine());
}

/// Merges the write-ahead log into the database. We keep the log short, because one flipped bit in
/// it loses everything that follows. This does nothing while a report is reading, and is tried
/// again after the next write.
void Store::checkpoint()
{
    if (m_fault)
        return;
    if (const std::optional<StoreFault> fault = faultOf([this] {
            verifyFiles();
            m_database->run("PRAGMA busy_timeout = 0");
            m_database->run("PRAGMA wal_checkpoint(TRUNCATE)");
            m_database->run("PRAGMA busy_timeout = 100");
            m_stamp = stampFiles();
        }))
        setFault(*fault);
}

void Store::setFault(const StoreFault &fault)
{
    if (m_fault && !m_fault->isTemporary())
        return;
    if (fault.isTemporary()) {
        m_retry.start(fault.kind == StoreFault::Busy ? 1s : 10s, [this] { open(); });
    } else if (m_database) {
        m_retry.stop();
        // We switch to a read-only connection. When the last writer closes, SQLite would merge the
        // write-ahead log into the damaged file, but a reader does not.
        if (faultOf([this] { m_database = openAsItIs(path()); }))
            m_database.reset();
    }
    const bool hasChanged = !m_fault || m_fault->message() != fault.message();
    m_fault = fault;
    if (hasChanged)
        emit faultChanged();
}

void Store::setNotice(const QString &notice)
{
    m_notice = notice;
    emit noticeChanged();
}

} // namespace kiosk
