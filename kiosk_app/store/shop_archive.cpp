#include <store/shop_archive.h>

#include <catalog/shop_config.h>

#include <tactus/panel/draft_file.h>

#include <QDir>

namespace kiosk::shop_archive {
namespace {

StoreFault faultAt(const QString &path, const QString &cause)
{
    return {StoreFault::Unavailable, path + ": " + cause};
}

StoreFault tooMuchAt(const QString &path, qint64 limit, const char *unit)
{
    return faultAt(
        path,
        QString(
            "a backup takes at most %1 %2; move away what is not the shop's, or use --orders-only")
            .arg(limit)
            .arg(unit));
}

QByteArray bytesAt(const QString &path, qint64 most = kMaxFileMiB << 20)
{
    QFile file(path);
    QByteArray bytes = file.open(QFile::ReadOnly) ? file.read(std::min(most, file.size())) : "";
    if (file.error() != QFile::NoError)
        throw faultAt(path, file.errorString());
    return bytes;
}

QByteArray wholeFile(const QString &path)
{
    if (QFileInfo(path).size() > kMaxFileMiB << 20)
        throw tooMuchAt(path, kMaxFileMiB, "MiB in a file");
    return bytesAt(path);
}

/// Returns whether a file is an SQLite database. Those are left out, because a backup that is saved
/// in the shop's folder would otherwise contain all the earlier ones.
bool isBackup(const QString &path)
{
    const QByteArrayView mark("SQLite format 3");
    return bytesAt(path, mark.size()) == mark;
}

struct Listing {
    void add(const QString &folder)
    {
        const QString realFolder = QFileInfo(folder).canonicalFilePath();
        if (folders.contains(realFolder))
            return;
        if (!QDir(folder).isReadable())
            throw faultAt(folder, "this folder is missing or cannot be read");
        folders.append(realFolder);
        for (const QFileInfo &entry :
             QDir(folder).entryInfoList(QDir::Dirs | QDir::Files | QDir::NoDotAndDotDot)) {
            if (++entries > kMaxFiles)
                throw tooMuchAt(folder, kMaxFiles, "files");
            if (entry.isDir()) {
                add(entry.filePath());
            } else if (!isBackup(entry.filePath())) {
                paths.append(entry.filePath());
                bytes += entry.size();
            }
            if (bytes > kMaxTotalMiB << 20)
                throw tooMuchAt(folder, kMaxTotalMiB, "MiB of files");
        }
        folders.removeLast();
    }

    /// The folders not to enter: the state folder, and those being listed now, to which a link
    /// could lead back.
    QStringList folders;
    QStringList paths = {};
    int entries = 0;
    qint64 bytes = 0;
};

/// Returns the names of the backup's files, and throws if one would lead outside the shop's folder.
/// shop.toml comes last, so that a new folder cannot be loaded before it is complete.
QStringList checkedNames(Database &backup)
{
    QStringList names;
    backup.forEach("SELECT name FROM shop_files ORDER BY name = ?, name", {QString(kSettingsFile)},
                   [&](const QSqlRecord &row) { names << row.value(0).toString(); });
    for (const QString &name : std::as_const(names)) {
        for (const QString &part : name.split('/')) {
            if (part.isEmpty() || part.startsWith('.') || part.contains(QChar::Null))
                throw backup.damage("it names a file outside the shop: " + name.left(80));
        }
    }
    return names;
}

} // namespace

int pack(Database &backup, const QString &shopFolder, const QString &stateFolder)
{
    const QDir shop(QDir(shopFolder).absolutePath());
    Listing listing{{QFileInfo(stateFolder).canonicalFilePath()}};
    if (listing.folders.contains(shop.canonicalPath()))
        throw faultAt(shopFolder, "this is the state folder too; use --orders-only");
    listing.add(shop.path());
    backup.transact([&] {
        backup.run("CREATE TABLE shop_files (name TEXT PRIMARY KEY, bytes BLOB)");
        for (const QString &path : std::as_const(listing.paths)) {
            backup.run("INSERT INTO shop_files VALUES (?, ?)",
                       {shop.relativeFilePath(path), wholeFile(path)});
        }
    });
    return int(listing.paths.size());
}

bool isIn(Database &backup)
{
    return backup.value("SELECT 1 FROM sqlite_master WHERE name = 'shop_files'").toBool();
}

QStringList unpack(Database &backup, const QString &shopFolder,
                   const std::function<void(const QString &, const QByteArray &)> &keep)
{
    QStringList written;
    for (const QString &name : checkedNames(backup)) {
        const QString path = shopFolder + '/' + name;
        const QByteArray bytes =
            backup.value("SELECT bytes FROM shop_files WHERE name = ?", {name}).toByteArray();
        if (QFile::exists(path)) {
            const QByteArray present = wholeFile(path);
            if (present == bytes)
                continue;
            keep(name, present);
        }
        if (QString error; !tactus::writeFile(path, bytes, tactus::FileAccess::Usual, &error))
            throw writeFault(error);
        written << name;
    }
    return written;
}

void remove(Database &backup)
{
    if (isIn(backup)) {
        backup.run("DROP TABLE shop_files");
        backup.run("VACUUM");
    }
}

} // namespace kiosk::shop_archive
