#pragma once

#include <catalog/shop_config.h>
#include <shop_files/problem.h>

namespace kiosk {

/// The resource folder that holds the sample shop.
inline constexpr QLatin1StringView kSampleFolder{":/kiosk/sample"};

/// Reads shop.toml in a shop's folder, or `file` in its place. If there are errors, it adds them to
/// `problems` and returns std::nullopt.
std::optional<ShopConfig> readShopConfig(const QString &folder, Problems &problems,
                                         const QString &file = kSettingsFile);

/// Returns the settings of the sample cafe that is built into the program.
ShopConfig sampleConfig();

} // namespace kiosk
