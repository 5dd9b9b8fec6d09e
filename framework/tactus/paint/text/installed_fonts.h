// Asks fontconfig about the fonts that are installed on the system. The first call reads
// fontconfig's settings and caches, which takes several milliseconds.
#pragma once

#include <tactus/core/export.h>

#include <QString>

#include <optional>
#include <vector>

namespace tactus::text {

/// Says where one installed font is stored.
struct InstalledFont {
    QByteArray file; ///< The path, in the encoding of the file system.
    unsigned index = 0; ///< The font's place in a file that holds a collection.
    int weight = 0;
};

/// Returns the member of `family` that is nearest to `weight`, or nothing if the family is not
/// installed.
std::optional<InstalledFont> findInstalledFont(const QString &family, int weight);

/// Returns the fonts that have `character`, with the best match for a sans-serif font of `weight`
/// first. Colour fonts come last.
TACTUS_EXPORT std::vector<InstalledFont> installedFontsWith(char32_t character, int weight);

} // namespace tactus::text
