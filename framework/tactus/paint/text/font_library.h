#pragma once

#include <tactus/paint/text/font.h>
#include <tactus/paint/text/typeface.h>

#include <QSet>

#include <memory>

namespace tactus::text {

struct InstalledFont;

/// Finds typefaces: among added files, then the bundled ones, and only then those installed,
/// since the first use of Qt's font database is slow. A typeface lives as long as the process.
class FontLibrary {
public:
    static FontLibrary &instance();

    bool addFile(const QString &path);
    /// Of the nearest weight, and of the default family if there is no such family.
    Typeface &typefaceOf(const FontSpec &spec);
    /// For a character that the typeface of `spec` lacks. Null if no font has it.
    Typeface *fallbackFor(char32_t character, const FontSpec &spec);
    /// Null unless a colour emoji font that has `character` is installed.
    Typeface *emojiFor(char32_t character);

private:
    struct Source {
        QString family;
        int weight = 0;
        bool italic = false;
        const char *bundledFile = nullptr;
        std::shared_ptr<hb_face_t> face = {};
        std::unique_ptr<Typeface> typeface = {};
    };
    struct Choice {
        QString family;
        int weight;
        Typeface *typeface;
    };

    FontLibrary();
    void addFace(const std::shared_ptr<hb_face_t> &face);
    Typeface *find(const QString &family, int weight);
    Typeface *findOwn(const QString &family, int weight);
    /// Returns null if the file is missing, or is not a TrueType or OpenType font.
    Typeface *openInstalled(const InstalledFont &font);

    std::vector<Source> m_sources;
    QSet<size_t> m_addedFileHashes;
    /// The key is the file, the index within it and the weight.
    std::map<std::tuple<QByteArray, unsigned, int>, std::unique_ptr<Typeface>> m_installed;
    std::vector<Choice> m_choices;
    QHash<std::pair<char32_t, int>, Typeface *> m_fallbacks;
};

} // namespace tactus::text
