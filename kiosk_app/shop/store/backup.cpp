#include <shop/store/backup.h>

#include <shop/store/schema.h>

namespace kiosk {
namespace {

void copyChecked(const QString &sourcePath, const QString &emptyPath)
{
    const auto source = openForReading(sourcePath);
    checkIntegrity(*source);
    try {
        source->run("VACUUM INTO ?", {emptyPath});
    } catch (const StoreFault &fault) {
        if (!fault.canPass())
            throw;
        throw StoreFault(
            fault.kind, QFileInfo(emptyPath).path() + ": cannot write the copy; is the disk full?");
    }
}

QString setAside(const StateFolder &folder, const QDateTime &now)
{
    const QStringList names = QDir(folder.path()).entryList({kDatabaseFile + QString('*')});
    if (names.isEmpty())
        return {};
    QString name = "replaced-" + now.toString("yyyy-MM-dd-HHmmss");
    while (QFile::exists(folder.filePath(name)))
        name += '+';
    const StateFolder kept = folder.createSubfolder(name);
    for (const QString &each : names) {
        if (QFile file(folder.filePath(each)); !file.rename(kept.filePath(each)))
            throw StoreFault(StoreFault::Unavailable, file.fileName() + ": " + file.errorString());
    }
    return kept.path();
}

} // namespace

void backUp(const QString &databasePath, const QString &backupPath)
{
    const QFileInfo target(backupPath);
    const auto copy = [&](const QString &draft) { copyChecked(databasePath, draft); };
    if (!target.absoluteDir().exists())
        throw StoreFault(StoreFault::Unavailable, target.path() + ": there is no such folder");
    if (target.exists()
        || !StateFolder(target.path())
                .publish(target.fileName(), StateFolder::IfExists::Keep, copy))
        throw StoreFault(StoreFault::Unavailable, backupPath + " exists; choose a new file's name");
}

QString restore(const StateFolder &folder, const QString &backupPath, const QDateTime &now)
{
    if (!QFileInfo(backupPath).isFile())
        throw StoreFault(StoreFault::Unavailable, backupPath + ": there is no such file");
    folder.create();
    const StateLock lock(folder);
    QString keptPath;
    folder.publish(kDatabaseFile, StateFolder::IfExists::Replace, [&](const QString &draft) {
        copyChecked(backupPath, draft);
        Database(draft, Database::Access::Write)
            .run("UPDATE tickets SET is_waiting = 0 WHERE is_waiting");
        keptPath = setAside(folder, now);
    });
    return keptPath;
}

} // namespace kiosk
