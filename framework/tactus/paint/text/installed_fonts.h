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
    bool italic = false;
};

/// The languages that write the same Han character in different ways, and so have fonts of their
/// own.
enum class HanForms : quint8 { Unknown, Simplified, Traditional, HongKong, Japanese, Korean };

/// `language` is a BCP 47 tag.
HanForms hanFormsOf(const QString &language);

/// Returns the member of `family` that is nearest to `weight` and `italic`, or nothing if the
/// family is not installed.
std::optional<InstalledFont> findInstalledFont(const QString &family, int weight, bool italic);

/// Returns the fonts that have `character`, with the best match for a sans-serif font of `weight`
/// first. Colour fonts come last.
TACTUS_EXPORT std::vector<InstalledFont> installedFontsWith(char32_t character, int weight,
                                                            HanForms forms = HanForms::Unknown);

/// Returns the Debian package that has a font for `character`, or an empty string if none does.
QString fontPackageFor(char32_t character);

} // namespace tactus::text
