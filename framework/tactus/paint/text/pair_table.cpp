#include <tactus/paint/text/pair_table.h>

#include <tactus/paint/text/typeface.h>

#include <hb-aat.h>
#include <hb-ot.h>

#include <memory>

namespace tactus::text {

namespace {

constexpr qsizetype kMaxPairs = 8192;

using Set = std::unique_ptr<hb_set_t, decltype(&hb_set_destroy)>;

Set makeSet()
{
    return {hb_set_create(), hb_set_destroy};
}

/// The lookups, for any script, of the features that HarfBuzz applies to left-to-right text.
std::vector<unsigned> activeLookups(hb_face_t *face, hb_tag_t table, bool tabularDigits)
{
    std::vector<hb_tag_t> features;
    for (const char *name :
         {"abvm", "blwm", "calt", "ccmp", "clig", "curs", "dist", "kern", "liga", "locl", "ltra",
          "ltrm", "mark", "mkmk", "rand", "rclt", "rlig", "rvrn"})
        features.push_back(hb_tag_from_string(name, -1));
    if (tabularDigits)
        features.push_back(hb_tag_from_string("tnum", -1));
    const unsigned scripts = hb_ot_layout_table_get_script_tags(face, table, 0, nullptr, nullptr);
    for (unsigned script = 0; script < scripts; ++script) {
        hb_tag_t required = HB_TAG_NONE;
        if (hb_ot_layout_language_get_required_feature(
                face, table, script, HB_OT_LAYOUT_DEFAULT_LANGUAGE_INDEX, nullptr, &required))
            features.push_back(required);
    }
    features.push_back(HB_TAG_NONE);

    const Set found = makeSet();
    hb_ot_layout_collect_lookups(face, table, nullptr, nullptr, features.data(), found.get());
    std::vector<unsigned> lookups;
    for (hb_codepoint_t lookup = HB_SET_VALUE_INVALID; hb_set_next(found.get(), &lookup);)
        lookups.push_back(lookup);
    return lookups;
}

/// Leaves glyphs that no substitution applies to, in whatever order they stand.
void removeSubstituted(hb_face_t *face, bool tabularDigits, hb_set_t *glyphs)
{
    for (const unsigned lookup : activeLookups(face, HB_OT_TAG_GSUB, tabularDigits)) {
        const Set inputs = makeSet();
        const Set outputs = makeSet();
        hb_ot_layout_lookup_collect_glyphs(face, HB_OT_TAG_GSUB, lookup, nullptr, inputs.get(),
                                           nullptr, outputs.get());
        // With its outputs gone, a lookup that can apply shows by bringing one back.
        hb_set_subtract(glyphs, outputs.get());
        const Set reachable = makeSet();
        hb_set_set(reachable.get(), glyphs);
        hb_ot_layout_lookup_substitute_closure(face, lookup, reachable.get());
        if (!hb_set_is_equal(reachable.get(), glyphs))
            hb_set_subtract(glyphs, inputs.get());
    }
}

/// Whether a lookup of the GPOS table only attaches marks, or kerns a glyph against the next.
/// HarfBuzz does not tell the type of a lookup, so this reads it from the table.
bool isPairwise(std::span<const char> table, size_t index)
{
    enum Type { Pair = 2, MarkToBase = 4, MarkToMark = 6, Extension = 9 };
    constexpr size_t kSkipsBasesOrLigatures = 0x6;
    const auto word = [table](size_t at) -> size_t {
        return at + 1 < table.size() ? quint8(table[at]) << 8 | quint8(table[at + 1]) : 0;
    };

    const size_t list = word(8);
    const size_t lookup = list + word(list + 2 + 2 * index);
    for (size_t i = 0; i < word(lookup + 4); ++i) {
        size_t type = word(lookup);
        size_t subtable = lookup + word(lookup + 6 + 2 * i);
        if (type == Extension) {
            type = word(subtable + 2);
            subtable += word(subtable + 4) << 16 | word(subtable + 6);
        }
        const bool movesOnlyTheFirst = type == Pair && word(subtable + 6) == 0;
        if (!movesOnlyTheFirst && (type < MarkToBase || type > MarkToMark))
            return false;
    }
    return (word(lookup + 2) & kSkipsBasesOrLigatures) == 0;
}

void removePositionedByContext(hb_face_t *face, bool tabularDigits, hb_set_t *glyphs)
{
    hb_blob_t *table = hb_face_reference_table(face, HB_OT_TAG_GPOS);
    unsigned size = 0;
    const char *bytes = hb_blob_get_data(table, &size);
    for (const unsigned lookup : activeLookups(face, HB_OT_TAG_GPOS, tabularDigits)) {
        if (isPairwise({bytes, size}, lookup))
            continue;
        const Set inputs = makeSet();
        hb_ot_layout_lookup_collect_glyphs(face, HB_OT_TAG_GPOS, lookup, nullptr, inputs.get(),
                                           nullptr, nullptr);
        hb_set_subtract(glyphs, inputs.get());
    }
    hb_blob_destroy(table);
}

/// False for what HarfBuzz composes, hides or builds fractions around, whatever the font.
bool standsAlone(QChar character)
{
    constexpr char16_t kFractionSlash = 0x2044;
    return character.isPrint() && !character.isMark() && character != kFractionSlash;
}

quint32 pairAt(QStringView text, qsizetype index)
{
    constexpr char16_t kEnd = 0xFFFF;
    return quint32(text[index].unicode()) << 16
        | (index + 1 < text.size() ? text[index + 1].unicode() : kEnd);
}

} // namespace

bool PairTable::suits(const Run &run)
{
    return !run.rightToLeft
        && (run.script == QChar::Script_Latin || run.script == QChar::Script_Greek
            || run.script == QChar::Script_Cyrillic);
}

PairTable::PairTable(hb_font_t *font, bool tabularDigits)
{
    hb_face_t *face = hb_font_get_face(font);
    if (!hb_ot_layout_has_positioning(face) || hb_aat_layout_has_substitution(face)
        || hb_aat_layout_has_positioning(face))
        return;

    const Set glyphs = makeSet();
    std::vector<std::pair<char16_t, hb_codepoint_t>> candidates;
    for (char16_t character = 0; character < m_plain.size(); ++character) {
        hb_codepoint_t glyph = 0;
        if (standsAlone(character) && hb_font_get_nominal_glyph(font, character, &glyph)
            && hb_ot_layout_get_glyph_class(face, glyph) != HB_OT_LAYOUT_GLYPH_CLASS_MARK) {
            candidates.emplace_back(character, glyph);
            hb_set_add(glyphs.get(), glyph);
        }
    }
    removeSubstituted(face, tabularDigits, glyphs.get());
    removePositionedByContext(face, tabularDigits, glyphs.get());
    for (const auto &[character, glyph] : candidates)
        m_plain[character] = hb_set_has(glyphs.get(), glyph);
}

bool PairTable::shape(const Run &run, Typeface *typeface, std::vector<Glyph> &glyphs) const
{
    const QStringView text = run.text();
    for (int i = 0; i < text.size(); ++i) {
        const auto entry = m_pairs.constFind(pairAt(text, i));
        if (entry == m_pairs.cend()) {
            glyphs.resize(glyphs.size() - i);
            return false;
        }
        glyphs.push_back({.typeface = typeface,
                          .id = entry->glyph,
                          .cluster = run.from + i,
                          .advance = entry->advance});
    }
    return true;
}

void PairTable::learn(const Run &run, std::span<const Glyph> glyphs)
{
    const QStringView text = run.text();
    const auto isPlain = [this](QChar character) {
        return character.unicode() < m_plain.size() && m_plain[character.unicode()];
    };
    const auto isShifted = [](const Glyph &glyph) {
        return glyph.offsetX != 0 || glyph.offsetY != 0;
    };
    if (std::ssize(glyphs) != text.size() || !std::ranges::all_of(text, isPlain)
        || std::ranges::any_of(glyphs, isShifted))
        return;
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (m_pairs.size() == kMaxPairs)
            m_pairs.clear();
        m_pairs.insert(pairAt(text, i), {glyphs[i].id, glyphs[i].advance});
    }
}

} // namespace tactus::text
