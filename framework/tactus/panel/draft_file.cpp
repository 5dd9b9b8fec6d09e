#include <tactus/panel/draft_file.h>

#include <tactus/core/error.h>

#include <QDir>
#include <QUuid>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace tactus {
namespace {

constexpr QLatin1StringView kDraftPrefix{".draft-"};

/// Returns `hasWorked`, and describes `errno` in `error` if that is false. Call it straight after
/// the system call, before anything else can change `errno`.
bool checkCall(bool hasWorked, const QString &path, QString *error)
{
    if (!hasWorked) {
        const QString cause = qt_error_string(errno);
        detail::setError(error, path + ": " + cause);
    }
    return hasWorked;
}

/// An installer who uses sudo must not leave a file that the kiosk's own user cannot open.
bool giveToOwnerOfFolder(const QString &path, QString *error)
{
    const QFileInfo folder(QFileInfo(path).path());
    if (::geteuid() != 0 || folder.ownerId() == 0)
        return true;
    return checkCall(::lchown(QFile::encodeName(path), folder.ownerId(), folder.groupId()) == 0,
                     path, error);
}

/// A new name survives a power cut only once its folder has been synced.
bool syncFolderOf(const QString &path, QString *error)
{
    const int folder = ::open(QFile::encodeName(QFileInfo(path).path()), O_DIRECTORY | O_CLOEXEC);
    if (!checkCall(folder >= 0, path, error))
        return false;
    ::fsync(folder);
    ::close(folder);
    return true;
}

} // namespace

DraftFile::DraftFile(QString target, FileAccess access)
    : m_target(std::move(target)), m_access(access)
{
}

DraftFile::~DraftFile()
{
    if (m_file.isOpen())
        QFile::remove(path());
}

bool DraftFile::open(QString *error)
{
    const QFileInfo old(m_target);
    const bool inherits = m_access == FileAccess::Usual && old.exists();
    if (inherits)
        m_target = old.canonicalFilePath();
    m_file.setFileName(QFileInfo(m_target).dir().filePath(
        kDraftPrefix + QUuid::createUuid().toString(QUuid::Id128)));
    const QIODevice::OpenMode mode = QFile::WriteOnly | QFile::NewOnly | QFile::Unbuffered;
    const bool isOpen = m_access == FileAccess::Private
        ? m_file.open(mode, QFile::ReadOwner | QFile::WriteOwner)
        : m_file.open(mode);
    if (!checkCall(isOpen, m_target, error))
        return false;
    ::flock(m_file.handle(), LOCK_EX); // The lock tells removeAbandoned() that the draft is in use.
    if (inherits)
        m_file.setPermissions(old.permissions());
    return giveToOwnerOfFolder(path(), error);
}

bool DraftFile::write(const QByteArray &bytes, QString *error)
{
    return checkCall(m_file.write(bytes) == bytes.size(), m_target, error);
}

bool DraftFile::sync(QString *error)
{
    return checkCall(::fsync(m_file.handle()) == 0, m_target, error);
}

bool DraftFile::commit(QString *error)
{
    return sync(error) && moveFile(path(), m_target, error);
}

std::optional<bool> DraftFile::commitIfNew(QString *error)
{
    if (!sync(error))
        return std::nullopt;
    if (QFile draft(path()); !draft.rename(m_target)) {
        if (QFile::exists(m_target))
            return false;
        detail::setError(error, m_target + ": " + draft.errorString());
        return std::nullopt;
    }
    return syncFolderOf(m_target, error) ? std::optional(true) : std::nullopt;
}

void DraftFile::removeAbandoned(const QString &folder)
{
    const QDir parent(folder);
    for (const QString &name :
         parent.entryList({kDraftPrefix + QString('*')}, QDir::Files | QDir::Hidden)) {
        QFile draft(parent.filePath(name));
        if (draft.open(QFile::ReadOnly) && ::flock(draft.handle(), LOCK_EX | LOCK_NB) == 0)
            draft.remove();
    }
}

bool moveFile(const QString &from, const QString &to, QString *error)
{
    const bool isInSameFolder = QFileInfo(from).path() == QFileInfo(to).path();
    return checkCall(::rename(QFile::encodeName(from), QFile::encodeName(to)) == 0, to, error)
        && syncFolderOf(to, error) && (isInSameFolder || syncFolderOf(from, error));
}

bool makeFolder(const QString &path, FileAccess access, QString *error)
{
    const QFileInfo folder(QDir(path).absolutePath());
    if (folder.exists())
        return true;
    const QString name = folder.filePath();
    const mode_t mode = access == FileAccess::Private ? 0700 : 0777;
    return makeFolder(folder.path(), access, error)
        && checkCall(::mkdir(QFile::encodeName(name), mode) == 0 || errno == EEXIST, name, error)
        && giveToOwnerOfFolder(name, error);
}

bool writeFile(const QString &path, const QByteArray &bytes, FileAccess access, QString *error)
{
    DraftFile draft(path, access);
    return makeFolder(QFileInfo(path).path(), access, error) && draft.open(error)
        && draft.write(bytes, error) && draft.commit(error);
}

} // namespace tactus
