#pragma once

#include <shop_files/shop_loader.h>

namespace kiosk {

/// Remembers, in the state folder, where the shop's folder is, and keeps copies of its shop.toml
/// and menu from the last time that they loaded. So the sub-commands need no --shop option, and a
/// typo in the shop's files cannot keep the kiosk from starting.
class LastGoodShop {
public:
    explicit LastGoodShop(const QString &stateFolder) : m_copies(stateFolder + "/last-good-shop/")
    {
    }

    /// Stores the copies. Call it when `config` has just been loaded from `shopFolder`. A failure
    /// is only logged.
    void remember(const QString &shopFolder, const ShopConfig &config) const;

    /// Returns the remembered shop's folder, or an empty string if there is none.
    QString folder() const;
    bool isOf(const QString &shopFolder) const;
    std::optional<ShopConfig> config() const;
    /// Loads the shop from the copies. Pictures and the theme still come from the shop's own
    /// folder, where they can be read.
    std::optional<Catalog> load() const;

private:
    QString m_copies;
};

} // namespace kiosk
