#include <tactus/paint/text/font_library.h>

#include <tactus/core/files.h>

#include <QFontDatabase>
#include <QResource>

#include <hb-ot.h>

namespace tactus::text {

namespace {

constexpr QLatin1StringView kArabicFamily{"Noto Sans Arabic"};
constexpr qint64 kMaxFontBytes = 64 << 20;
constexpr size_t kMaxCachedLookups = 64;
constexpr size_t kMaxFallbacks = 8192;

using Blob = std::unique_ptr<hb_blob_t, decltype(&hb_blob_destroy)>;

Blob blobOf(const QByteArray &bytes)
{
    auto *kept = new QByteArray(bytes);
    return {hb_blob_create(kept->constData(), kept->size(), HB_MEMORY_MODE_READONLY, kept,
                           [](void *data) { delete static_cast<QByteArray *>(data); }),
            hb_blob_destroy};
}

std::shared_ptr<hb_face_t> faceIn(const Blob &file, unsigned index)
{
    return {hb_face_create(file.get(), index), hb_face_destroy};
}

QString familyOf(hb_face_t *face)
{
    for (const hb_ot_name_id_t id : {HB_OT_NAME_ID_TYPOGRAPHIC_FAMILY, HB_OT_NAME_ID_FONT_FAMILY}) {
        char name[256];
        unsigned size = sizeof name;
        if (hb_ot_name_get_utf8(face, id, HB_LANGUAGE_INVALID, &size, name) > 0)
            return QString::fromUtf8(name, size);
    }
    return {};
}

} // namespace

FontLibrary &FontLibrary::instance()
{
    // The library is never destroyed, so a layout in a static variable stays valid until the
    // process ends.
    static auto *const library = new FontLibrary;
    return *library;
}

FontLibrary::FontLibrary()
{
    const auto bundle = [this](const QString &family, int weight, const char *file) {
        m_knownFonts.push_back({.family = family, .weight = weight, .bundledFile = file});
    };
    bundle(FontSpec().family, 400, "Inter-Regular.ttf");
    bundle(FontSpec().family, 600, "Inter-SemiBold.ttf");
    bundle(FontSpec().family, 700, "Inter-Bold.ttf");
    bundle(kArabicFamily, 400, "NotoSansArabic-Regular.ttf");
    bundle(kArabicFamily, 700, "NotoSansArabic-Bold.ttf");
    bundle(Font::kIconFamily, 400, "MaterialIcons-Round.ttf");
}

bool FontLibrary::addFile(const QString &path)
{
    // The file is copied instead of mapped, because someone may overwrite a theme's font while the
    // program runs.
    const std::optional<QByteArray> file = readFile(path, kMaxFontBytes);
    if (!file)
        return false;
    const QByteArray &bytes = *file;
    // A theme adds its fonts again each time that it is loaded.
    const size_t hash = qHash(bytes);
    if (m_addedFileHashes.contains(hash))
        return true;

    const size_t countBefore = m_knownFonts.size();
    const Blob blob = blobOf(bytes);
    for (unsigned i = 0, count = hb_face_count(blob.get()); i < count; ++i)
        addFace(faceIn(blob, i));
    if (m_knownFonts.size() == countBefore)
        return false;
    m_addedFileHashes.insert(hash);
    m_cachedLookups.clear();
    return true;
}

void FontLibrary::addFace(const std::shared_ptr<hb_face_t> &face)
{
    const QString family = familyOf(face.get());
    if (family.isEmpty() || hb_face_get_glyph_count(face.get()) == 0
        || !GlyphRenderer(face.get(), 400).isValid())
        return;
    hb_font_t *font = hb_font_create(face.get());
    const bool italic = hb_style_get_value(font, HB_STYLE_TAG_ITALIC) != 0;
    hb_ot_var_axis_info_t axis{};
    if (!hb_ot_var_find_axis_info(face.get(), HB_OT_TAG_VAR_AXIS_WEIGHT, &axis))
        axis.min_value = axis.max_value = hb_style_get_value(font, HB_STYLE_TAG_WEIGHT);
    hb_font_destroy(font);
    for (int weight = int(axis.min_value); weight <= int(axis.max_value); weight += 100)
        m_knownFonts.push_back(
            {.family = family, .weight = weight, .italic = italic, .face = face});
}

Typeface &FontLibrary::typefaceOf(const FontSpec &spec)
{
    Typeface *typeface = find(spec.family, spec.weight, spec.italic);
    return typeface ? *typeface : *find(FontSpec().family, spec.weight, spec.italic);
}

Typeface *FontLibrary::fallbackFor(char32_t character, const FontSpec &spec)
{
    static const auto *const bundled = new QStringList{FontSpec().family, kArabicFamily};
    for (const QString &family : *bundled) {
        if (Typeface *typeface = find(family, spec.weight, spec.italic);
            typeface->covers(character))
            return typeface;
    }

    const HanForms forms = hanFormsOf(spec.language);
    const std::tuple key(character, spec.weight, spec.italic, forms);
    if (const auto known = m_fallbacks.find(key); known != m_fallbacks.end())
        return known->second;
    if (m_fallbacks.size() == kMaxFallbacks)
        m_fallbacks.clear();
    for (const InstalledFont &font : installedFontsWith(character, spec.weight, forms)) {
        if (Typeface *typeface = openInstalled(font, spec.italic);
            typeface && typeface->covers(character))
            return m_fallbacks[key] = typeface;
    }
    return m_fallbacks[key] = nullptr;
}

Typeface *FontLibrary::emojiFor(char32_t character)
{
    Typeface *typeface = find(QStringLiteral("Noto Color Emoji"), 400, false);
    return typeface && typeface->covers(character) ? typeface : nullptr;
}

QStringList FontLibrary::shareWithQt(const QString &family)
{
    QStringList families{family, FontSpec().family, kArabicFamily};
    const hb_face_t *previous = nullptr;
    for (KnownFont &font : m_knownFonts) {
        if (!families.contains(font.family, Qt::CaseInsensitive)
            || std::exchange(font.isSharedWithQt, true))
            continue;
        // The weights of a variable font have one face between them.
        if (std::exchange(previous, faceOf(font)) == faceOf(font))
            continue;
        const Blob file(hb_face_reference_blob(faceOf(font)), hb_blob_destroy);
        unsigned size = 0;
        const char *bytes = hb_blob_get_data(file.get(), &size);
        QFontDatabase::addApplicationFontFromData(QByteArray::fromRawData(bytes, size));
    }
    return families;
}

hb_face_t *FontLibrary::faceOf(KnownFont &font)
{
    if (!font.face) {
        const QResource file(QStringLiteral(":/tactus/fonts/")
                             + QLatin1StringView(font.bundledFile));
        font.face = faceIn(blobOf(file.uncompressedData()), 0);
    }
    return font.face.get();
}

Typeface *FontLibrary::find(const QString &family, int weight, bool italic)
{
    for (const CachedLookup &lookup : m_cachedLookups) {
        if (lookup.weight == weight && lookup.italic == italic && lookup.family == family)
            return lookup.typeface;
    }
    Typeface *typeface = findAddedOrBundled(family, weight, italic);
    if (!typeface) {
        if (const std::optional<InstalledFont> font = findInstalledFont(family, weight, italic))
            typeface = openInstalled(*font, italic);
    }
    if (m_cachedLookups.size() == kMaxCachedLookups)
        m_cachedLookups.clear();
    m_cachedLookups.push_back({family, weight, italic, typeface});
    return typeface;
}

Typeface *FontLibrary::findAddedOrBundled(const QString &family, int weight, bool italic)
{
    // The right slant wins, then the nearest weight, then the lighter one, and then the latest
    // added.
    const auto mismatch = [=](const KnownFont &font) {
        return std::tuple(font.italic != italic, std::abs(font.weight - weight), font.weight);
    };
    KnownFont *best = nullptr;
    for (KnownFont &font : m_knownFonts) {
        if (font.family.compare(family, Qt::CaseInsensitive) == 0
            && (!best || mismatch(font) <= mismatch(*best)))
            best = &font;
    }
    if (!best)
        return nullptr;
    if (!best->typeface)
        best->typeface = std::make_unique<Typeface>(faceOf(*best), best->weight);
    return italic && !best->italic ? &best->typeface->slanted() : best->typeface.get();
}

Typeface *FontLibrary::openInstalled(const InstalledFont &font, bool italic)
{
    const auto [entry, isNew] = m_installed.try_emplace({font.file, font.index, font.weight});
    if (isNew) {
        // HarfBuzz maps the file, so only the pages in use take memory, and processes share them.
        const Blob file(hb_blob_create_from_file(font.file.constData()), hb_blob_destroy);
        if (font.index < hb_face_count(file.get()))
            entry->second = std::make_unique<Typeface>(faceIn(file, font.index).get(), font.weight);
    }
    Typeface *typeface = entry->second.get();
    return typeface && italic && !font.italic ? &typeface->slanted() : typeface;
}

} // namespace tactus::text
