#include <tactus/paint/text/font_library.h>

#include <tactus/core/files.h>

#include <QFontDatabase>
#include <QGlyphRun>
#include <QRawFont>
#include <QResource>
#include <QTextLayout>

#include <hb-ot.h>

namespace tactus::text {

namespace {

constexpr QLatin1StringView kArabicFamily{"Noto Sans Arabic"};
constexpr qint64 kMaxFontBytes = 64 << 20;
constexpr size_t kMaxChoices = 64;
constexpr qsizetype kMaxFallbacks = 8192;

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

QFont installedFont(const QString &family, int weight)
{
    QFont font(family);
    font.setWeight(QFont::Weight(weight));
    return font;
}

} // namespace

FontLibrary &FontLibrary::instance()
{
    // Never destroyed, so that a layout in a static variable stays valid to the end.
    static auto *const library = new FontLibrary;
    return *library;
}

FontLibrary::FontLibrary()
{
    const auto bundle = [this](const QString &family, int weight, const char *file) {
        m_sources.push_back({.family = family, .weight = weight, .bundledFile = file});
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
    const std::optional<QByteArray> file = readFile(path, kMaxFontBytes);
    if (!file)
        return false;
    const QByteArray &bytes = *file;
    // A theme adds its fonts again each time that it is loaded.
    const size_t hash = qHash(bytes);
    if (m_addedFileHashes.contains(hash))
        return true;

    const size_t sourcesBefore = m_sources.size();
    const Blob blob = blobOf(bytes);
    for (unsigned i = 0, count = hb_face_count(blob.get()); i < count; ++i)
        addFace(faceIn(blob, i));
    if (m_sources.size() == sourcesBefore)
        return false;
    m_addedFileHashes.insert(hash);
    m_choices.clear();
    return true;
}

void FontLibrary::addFace(const std::shared_ptr<hb_face_t> &face)
{
    const QString family = familyOf(face.get());
    if (family.isEmpty() || hb_face_get_glyph_count(face.get()) == 0)
        return;
    hb_font_t *font = hb_font_create(face.get());
    const bool italic = hb_style_get_value(font, HB_STYLE_TAG_ITALIC) != 0;
    hb_ot_var_axis_info_t axis{};
    if (!hb_ot_var_find_axis_info(face.get(), HB_OT_TAG_VAR_AXIS_WEIGHT, &axis))
        axis.min_value = axis.max_value = hb_style_get_value(font, HB_STYLE_TAG_WEIGHT);
    hb_font_destroy(font);
    for (int weight = int(axis.min_value); weight <= int(axis.max_value); weight += 100)
        m_sources.push_back({.family = family, .weight = weight, .italic = italic, .face = face});
}

Typeface &FontLibrary::typefaceOf(const FontSpec &spec)
{
    Typeface *typeface = find(spec.family, spec.weight);
    return typeface ? *typeface : *find(FontSpec().family, spec.weight);
}

Typeface *FontLibrary::fallbackFor(char32_t character, const FontSpec &spec)
{
    static const auto *const bundled = new QStringList{FontSpec().family, kArabicFamily};
    for (const QString &family : *bundled) {
        if (Typeface *typeface = find(family, spec.weight); typeface->covers(character))
            return typeface;
    }

    const std::pair key(character, spec.weight);
    if (const auto known = m_fallbacks.constFind(key); known != m_fallbacks.cend())
        return *known;
    if (m_fallbacks.size() == kMaxFallbacks)
        m_fallbacks.clear();
    // Setting the character is the only public way to learn which font Qt falls back on.
    QTextLayout probe(QString::fromUcs4(&character, 1),
                      installedFont(QStringLiteral("sans-serif"), spec.weight));
    probe.beginLayout();
    probe.createLine();
    probe.endLayout();
    const QList<QGlyphRun> runs = probe.glyphRuns();
    Typeface *typeface = runs.isEmpty() ? nullptr : adopt(runs.first().rawFont());
    return m_fallbacks[key] = typeface && typeface->covers(character) ? typeface : nullptr;
}

Typeface *FontLibrary::emojiFor(char32_t character)
{
    Typeface *typeface = find(QStringLiteral("Noto Color Emoji"), 400);
    return typeface && typeface->covers(character) ? typeface : nullptr;
}

Typeface *FontLibrary::find(const QString &family, int weight)
{
    for (const Choice &choice : m_choices) {
        if (choice.weight == weight && choice.family == family)
            return choice.typeface;
    }
    Typeface *typeface = findOwn(family, weight);
    if (!typeface && QFontDatabase::hasFamily(family))
        typeface = adopt(QRawFont::fromFont(installedFont(family, weight)));
    if (m_choices.size() == kMaxChoices)
        m_choices.clear();
    m_choices.push_back({family, weight, typeface});
    return typeface;
}

Typeface *FontLibrary::findOwn(const QString &family, int weight)
{
    const auto mismatch = [weight](const Source &source) {
        return std::tuple(source.italic, std::abs(source.weight - weight), source.weight);
    };
    Source *best = nullptr;
    for (Source &source : m_sources) {
        if (source.family.compare(family, Qt::CaseInsensitive) == 0
            && (!best || mismatch(source) <= mismatch(*best)))
            best = &source;
    }
    if (!best)
        return nullptr;
    if (!best->face) {
        const QResource file(QStringLiteral(":/tactus/fonts/")
                             + QLatin1StringView(best->bundledFile));
        best->face = faceIn(blobOf(file.uncompressedData()), 0);
    }
    if (!best->typeface)
        best->typeface = std::make_unique<Typeface>(best->face.get(), best->weight);
    return best->typeface.get();
}

Typeface *FontLibrary::adopt(const QRawFont &font)
{
    // For a script that no font has, Qt gives a stand-in without tables, whose familyName()
    // crashes.
    if (!font.isValid() || font.fontTable("head").isEmpty())
        return nullptr;
    std::unique_ptr<Typeface> &typeface = m_installed[font.familyName() + u'/' + font.styleName()];
    if (!typeface) {
        // Qt does not say which file a font is in, but it hands out the tables.
        hb_face_t *face = hb_face_builder_create();
        for (const char *tag :
             {"CBDT", "CBLC", "CFF ", "CFF2", "GDEF", "GPOS", "GSUB", "HVAR", "OS/2", "avar",
              "cmap", "fvar", "glyf", "gvar", "head", "hhea", "hmtx", "kern", "loca", "maxp"}) {
            if (const QByteArray table = font.fontTable(tag); !table.isEmpty())
                hb_face_builder_add_table(face, hb_tag_from_string(tag, -1), blobOf(table).get());
        }
        typeface = std::make_unique<Typeface>(face, font.weight());
        hb_face_destroy(face);
    }
    return typeface.get();
}

} // namespace tactus::text
