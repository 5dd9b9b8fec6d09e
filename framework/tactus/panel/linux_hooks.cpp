// Implements the SystemHooks for Linux.
#include <tactus/platform/system_hooks.h>

#include <QFile>

#include <memory>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

namespace tactus {
namespace {

void adviseHugePages(void *start, size_t length)
{
    const auto pageSize = size_t(sysconf(_SC_PAGESIZE));
    if (std::align(pageSize, pageSize, start, length))
        madvise(start, length / pageSize * pageSize, MADV_HUGEPAGE);
}

std::optional<qint64> deviceNumber(const QString &path)
{
    struct stat node { };
    if (stat(QFile::encodeName(path).constData(), &node) != 0)
        return std::nullopt;
    return qint64(node.st_rdev);
}

void installLinuxHooks() noexcept
{
    systemHooks() = {adviseHugePages, deviceNumber};
}

} // namespace

Q_CONSTRUCTOR_FUNCTION(installLinuxHooks)

} // namespace tactus
