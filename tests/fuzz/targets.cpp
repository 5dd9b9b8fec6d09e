#include "targets.h"

#include <QFile>
#include <QTemporaryDir>

#include <stdexcept>

namespace fuzz {

const std::map<QString, Target> &targets()
{
    static const std::map<QString, Target> all{
        {"barcode", barcode},
        {"calibration", calibration},
        {"keyboard", keyboard},
        {"markdown", markdown},
        {"mask", mask},
        {"menu", menu},
        {"order-code", orderCode},
        {"panel", panel},
        {"pinyin", pinyin},
        {"price", price},
        {"replay", replay},
        {"scanner", scanner},
        {"shop", shop},
        {"svg", svg},
        {"text", text},
        {"theme", theme},
    };
    return all;
}

void require(bool holds, const char *promise)
{
    if (!holds)
        throw std::logic_error(std::string("This does not hold: ") + promise);
}

QString saved(const QString &name, const QByteArray &bytes)
{
    static const QTemporaryDir folder;
    QFile file(folder.filePath(name));
    file.remove(); // Truncating a file makes some file systems write it out.
    require(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size(),
            "a temporary file can be written");
    return file.fileName();
}

} // namespace fuzz
