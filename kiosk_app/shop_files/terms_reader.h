#pragma once

#include <catalog/menu_terms.h>

#include <tactus/core/setting.h>

namespace kiosk {

using tactus::Setting;

/// Reads an amount of money, which the file may give as a number or as text.
Money readAmount(const Setting &setting, const Currency &currency, Money fallback = {});

/// Reads the [tax] and [options] tables of shop.toml.
MenuTerms readMenuTerms(const Setting &tax, const Setting &options, const Currency &currency);

} // namespace kiosk
