#pragma once

#include <shop/menu_file/menu_reader.h>
#include <shop/settings/setting.h>

namespace kiosk {

/// Reads the [tax] and [options] tables of shop.toml.
MenuTerms readMenuTerms(const Setting &tax, const Setting &options, const Currency &currency);

} // namespace kiosk
