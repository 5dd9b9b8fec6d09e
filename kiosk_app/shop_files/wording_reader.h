#pragma once

#include <catalog/translations.h>

#include <tactus/core/setting.h>

namespace kiosk {

/// What to do about an entry whose text the program does not have in that form.
enum class UnknownTexts : quint8 { Refuse, Skip };

/// Reads the `[wording.LANGUAGE]` tables of shop.toml. An entry names one of the program's texts,
/// in English or as that language shows it. The result is keyed by the English text.
Translations readWording(const tactus::Setting &tables, UnknownTexts unknownTexts);

} // namespace kiosk
