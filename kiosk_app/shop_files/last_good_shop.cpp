#include <shop_files/last_good_shop.h>

#include <tactus/core/files.h>
#include <tactus/kiosk/state_file.h>
#include <tactus/panel/draft_file.h>
#include <tactus/theme/theme.h>

#include <QDir>

namespace kiosk {

void LastGoodShop::remember(const QString &shopFolder, const ShopConfig &config) const
{
    // This is larger than any file that a shop can load.
    constexpr qint64 kMaxBytes = qint64{256} * 1024 * 1024;
    const QDir shop(QDir(shopFolder).absolutePath());
    QString error;
    const auto keep = [&](const QString &name, const std::optional<QByteArray> &bytes) {
        const QString path = m_copies + name;
        return bytes
            && (tactus::readFile(path, kMaxBytes) == bytes
                || tactus::writeFile(path, *bytes, tactus::FileAccess::Private, &error));
    };
    const bool isKept = keep("menu", tactus::readFile(config.menuPath, kMaxBytes, &error))
        && keep(kSettingsFile, tactus::readFile(shop.filePath(kSettingsFile), kMaxBytes, &error))
        && keep("folder", shop.path().toUtf8());
    if (!isKept)
        qWarning("Cannot keep a copy of the shop: %s", qUtf8Printable(error));
}

QString LastGoodShop::folder() const
{
    return QString::fromUtf8(tactus::readSmallFile(m_copies + "folder").value_or(""));
}

bool LastGoodShop::isOf(const QString &shopFolder) const
{
    const QString own = folder();
    const QFileInfo given(QDir(shopFolder).absolutePath());
    return !own.isEmpty()
        && (own == given.filePath()
            || (given.exists() && QFileInfo(own).canonicalFilePath() == given.canonicalFilePath()));
}

std::optional<ShopConfig> LastGoodShop::config() const
{
    Problems problems;
    return readShopConfig(folder(), problems,
                          QFileInfo(m_copies + kSettingsFile).absoluteFilePath());
}

std::optional<Catalog> LastGoodShop::load() const
{
    std::optional<ShopConfig> last = config();
    if (!last)
        return std::nullopt;
    if (!tactus::Theme::load(last->themeSource))
        last->themeSource = ShopConfig().themeSource;
    return loadShop(*last, m_copies + "menu").shop;
}

} // namespace kiosk
