#pragma once

#include <tactus/core/export.h>
#include <tactus/paint/text/font.h>
#include <tactus/paint/text/installed_fonts.h>
#include <tactus/paint/text/typeface.h>

#include <QSet>

#include <memory>

namespace tactus::text {

/// Finds and owns all typefaces. It looks among the added files first, and then among the bundled
/// fonts. Installed fonts come last, so a program that needs none never waits for fontconfig to
/// start. A typeface lives as long as the process.
class TACTUS_EXPORT FontLibrary {
public:
    static FontLibrary &instance();

    bool addFile(const QString &path);
    /// Returns the typeface of the nearest weight. An unknown family gives the default family.
    Typeface &typefaceOf(const FontSpec &spec);
    /// Returns a typeface for a character that the typeface of `spec` lacks, or null if no font has
    /// the character.
    Typeface *fallbackFor(char32_t character, const FontSpec &spec);
    /// Returns the colour emoji font, or null if it is not installed or lacks `character`.
    Typeface *emojiFor(char32_t character);
    /// Makes `family` and the bundled fallbacks known to QFont, and returns their names.
    QStringList shareWithQt(const QString &family);

private:
    /// One weight of an added or bundled font. Its typeface is made on first use.
    struct KnownFont {
        QString family;
        int weight = 0;
        bool italic = false;
        const char *bundledFile = nullptr;
        std::shared_ptr<hb_face_t> face = {};
        std::unique_ptr<Typeface> typeface = {};
        bool isSharedWithQt = false;
    };
    /// Remembers one result of `find`. The typeface is null if there is no such family.
    struct CachedLookup {
        QString family;
        int weight;
        bool italic;
        Typeface *typeface;
    };

    FontLibrary();
    void addFace(const std::shared_ptr<hb_face_t> &face);
    /// Opens a bundled font on first use.
    static hb_face_t *faceOf(KnownFont &font);
    Typeface *find(const QString &family, int weight, bool italic);
    Typeface *findAddedOrBundled(const QString &family, int weight, bool italic);
    /// Returns null if the file is missing, or is not a TrueType or OpenType font.
    Typeface *openInstalled(const InstalledFont &font, bool italic);

    std::vector<KnownFont> m_knownFonts;
    QSet<size_t> m_addedFileHashes;
    /// The key is the file, the index within it and the weight.
    std::map<std::tuple<QByteArray, unsigned, int>, std::unique_ptr<Typeface>> m_installed;
    std::vector<CachedLookup> m_cachedLookups;
    /// The key is the character, the weight, whether it is italic, and the forms.
    std::map<std::tuple<char32_t, int, bool, HanForms>, Typeface *> m_fallbacks;
};

} // namespace tactus::text
