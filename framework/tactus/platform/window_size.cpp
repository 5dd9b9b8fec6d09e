#include <tactus/platform/window_size.h>

#include <tactus/core/error.h>

#include <QStringList>

#include <algorithm>

namespace tactus {

std::optional<QSize> parseWindowSize(const QString &text, QString *error)
{
    constexpr int kMinSide = 200;
    constexpr int kMaxSide = 8192;
    const QStringList sides = text.toLower().split(u'x');
    const QSize size(sides.value(0).toInt(), sides.value(1).toInt());
    const auto [least, most] = std::minmax({size.width(), size.height()});
    if (sides.size() == 2 && least >= kMinSide && most <= kMaxSide)
        return size;
    detail::setError(
        error,
        QStringLiteral("--size takes a width and a height from %1 to %2, such as 1280x800.")
            .arg(kMinSide)
            .arg(kMaxSide));
    return std::nullopt;
}

} // namespace tactus
