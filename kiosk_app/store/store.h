#pragma once

#include <store/database_file.h>
#include <store/high_water.h>

#include <tactus/core/timer.h>
#include <tactus/core/worker.h>

#include <QDir>

namespace kiosk {

/// Owns the running kiosk's order database. All of the kiosk's writes go through it, on the GUI
/// thread. It never throws: a failure sets fault() instead.
class Store : public QObject {
    Q_OBJECT

public:
    using Work = std::function<void(Database &)>;

    /// After this long without a write, the write-ahead log is merged into the database.
    static constexpr std::chrono::seconds kCheckpointDelay{3};

    /// Opens the database, and creates or upgrades it if necessary. A large one is upgraded on a
    /// background thread, and fault() is set until that has finished.
    Store(const QString &folder, tactus::Clock &clock);
    ~Store() override;

    QString folder() const { return m_folder.path(); }
    /// Returns why the database cannot be used, if it cannot. Nothing is written while there is a
    /// fault. After a temporary fault, the store retries by itself.
    const std::optional<StoreFault> &fault() const { return m_fault; }
    void setFault(const StoreFault &fault);
    /// Returns a message for staff, in English, about a problem that does not stop sales. It is
    /// empty if there is none.
    const QString &notice() const { return m_notice; }
    void dismissNotice() { setNotice({}); }

    /// Runs `work` to read from the database. It returns false if a fault kept it from finishing.
    bool read(const Work &work);
    /// Runs `work` in a transaction. If this returns true, all of the work is on the disk, and
    /// otherwise none is.
    bool write(const Work &work);

    /// Returns the worker for upgrades, checks and backups. It runs them one at a time, because
    /// each reads the whole file.
    tactus::Worker &worker() { return m_worker; }

signals:
    /// Emitted when a fault arises, changes or clears. After it clears, anything that was read
    /// earlier may be out of date.
    void faultChanged();
    void noticeChanged();
    void written();

private:
    /// Identifies the state of the database's files, so that we notice if another program removes,
    /// replaces or changes them.
    struct FileStamp {
        quint64 inode = 0;
        quint64 logInode = 0;
        qint64 size = 0;
        qint64 changeTime = 0;

        bool operator==(const FileStamp &) const = default;
    };

    QString path() const { return m_folder.filePath(kDatabaseFile); }
    void open();
    void openDatabase();
    void runInBackground(const std::function<void()> &job, const std::function<void()> &then);
    FileStamp stampFiles() const;
    void verifyFiles();
    void restoreRemovedFiles();
    void recordHighWater();
    void checkpoint();
    void setNotice(const QString &notice);

    QDir m_folder;
    std::optional<StateLock> m_lock;
    std::unique_ptr<Database> m_database;
    std::optional<StoreFault> m_fault;
    QString m_notice;
    FileStamp m_stamp;
    HighWater m_highWater;
    QFile m_highWaterFile;
    tactus::TimeScope m_time;
    tactus::Timer m_retry{m_time};
    tactus::Timer m_lateCheck{m_time};
    tactus::Timer m_checkpoint{m_time};
    tactus::Worker m_worker;
};

} // namespace kiosk
