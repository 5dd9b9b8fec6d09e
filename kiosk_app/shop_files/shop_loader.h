#pragma once

#include <catalog/catalog.h>
#include <shop_files/config_reader.h>

namespace kiosk {

struct LoadedShop {
    std::optional<Catalog> shop; ///< It is not set if there are errors.
    Problems problems;
    /// The files and folders to watch, since a change to any of them could change the result.
    QStringList sources = {};
    /// The next time at which a date in the menu passes, so that it has to be loaded again. It is
    /// invalid if there is none.
    QDateTime validUntil = {};
};

/// Loads the menu and theme that `settings` names. If you give a `menuCopy`, it is read in place of
/// the menu's own file. Pictures are looked for beside the menu and in the pictures/ folder there.
/// Web addresses are never fetched.
LoadedShop loadShop(const ShopConfig &settings = sampleConfig(), const QString &menuCopy = {});
/// Reads shop.toml in `folder`, and then everything that it names. It needs no display.
LoadedShop loadShopFolder(const QString &folder);

/// These two do the work of loadShopFolder() in two steps. The first can be slow, and may run on
/// any thread. The second registers the theme's fonts, so it must run on the GUI thread.
LoadedShop loadShopWithoutTheme(const QString &folder);
LoadedShop withTheme(LoadedShop loaded);

} // namespace kiosk
