#include <tactus/paint/text/plain_characters.h>

#include <QChar>

#include <hb-aat.h>
#include <hb-ot.h>

#include <algorithm>
#include <memory>
#include <vector>

namespace tactus::text {

namespace {

using Set = std::unique_ptr<hb_set_t, decltype(&hb_set_destroy)>;
using Plan = std::unique_ptr<hb_shape_plan_t, decltype(&hb_shape_plan_destroy)>;

Set makeSet()
{
    return {hb_set_create(), hb_set_destroy};
}

/// The lookups of a GSUB or GPOS table. HarfBuzz does not tell their types or their ligatures,
/// so those are read from the table. Reading beyond its end gives zeros.
class LookupTable {
public:
    LookupTable(hb_face_t *face, hb_tag_t tag)
        : m_face(face), m_tag(tag), m_blob(hb_face_reference_table(face, tag), hb_blob_destroy)
    {
        m_bytes = reinterpret_cast<const quint8 *>(hb_blob_get_data(m_blob.get(), &m_size));
    }

    std::vector<unsigned> lookupsOf(const Plan &plan) const
    {
        const Set found = makeSet();
        hb_ot_shape_plan_collect_lookups(plan.get(), m_tag, found.get());
        std::vector<unsigned> lookups;
        for (hb_codepoint_t lookup = HB_SET_VALUE_INVALID; hb_set_next(found.get(), &lookup);)
            lookups.push_back(lookup);
        return lookups;
    }

    struct Glyphs {
        Set inputs = makeSet();
        Set outputs = makeSet();
    };

    Glyphs glyphsOf(unsigned lookup) const
    {
        Glyphs glyphs;
        hb_ot_layout_lookup_collect_glyphs(m_face, m_tag, lookup, nullptr, glyphs.inputs.get(),
                                           nullptr, glyphs.outputs.get());
        return glyphs;
    }

    /// For GSUB: whether it holds only ligatures that each need a glyph outside `glyphs`.
    bool ligatesOnlyOthers(unsigned lookup, const Set &glyphs) const
    {
        constexpr size_t kLigature = 4;
        const auto needsAnother = [&](size_t ligature) {
            for (size_t i = 1; i < word(ligature + 2); ++i) {
                if (!hb_set_has(glyphs.get(), word(ligature + 2 + 2 * i)))
                    return true;
            }
            return false;
        };
        return everySubtable(lookup, [&](size_t type, size_t subtable) {
            return type == kLigature && everyChild(subtable, 4, [&](size_t set) {
                       return everyChild(set, 0, needsAnother);
                   });
        });
    }

    /// For GPOS: whether it only attaches marks, or kerns a glyph against the next.
    bool isPairwise(unsigned lookup) const
    {
        enum Type : quint8 { Pair = 2, MarkToBase = 4, MarkToMark = 6 };
        constexpr size_t kSkipsBasesOrLigatures = 0x6;
        return (word(offsetOf(lookup) + 2) & kSkipsBasesOrLigatures) == 0
            && everySubtable(lookup, [this](size_t type, size_t subtable) {
                   const bool movesOnlyTheFirst = type == Pair && word(subtable + 6) == 0;
                   return movesOnlyTheFirst || (type >= MarkToBase && type <= MarkToMark);
               });
    }

private:
    size_t word(size_t at) const
    {
        return at + 1 < m_size ? m_bytes[at] << 8 | m_bytes[at + 1] : 0;
    }
    size_t offsetOf(size_t lookup) const { return word(8) + word(word(8) + 2 + 2 * lookup); }

    /// The offsets of a record's children follow their count.
    template <typename Test>
    bool everyChild(size_t record, size_t countAt, Test test) const
    {
        for (size_t i = 1; i <= word(record + countAt); ++i) {
            if (!test(record + word(record + countAt + 2 * i)))
                return false;
        }
        return true;
    }

    template <typename Test>
    bool everySubtable(unsigned lookup, Test test) const
    {
        const size_t type = word(offsetOf(lookup));
        const size_t extensionType = m_tag == HB_OT_TAG_GSUB ? 7 : 9;
        return everyChild(offsetOf(lookup), 4, [&](size_t at) {
            return type == extensionType
                ? test(word(at + 2), at + (word(at + 4) << 16 | word(at + 6)))
                : test(type, at);
        });
    }

    hb_face_t *m_face;
    hb_tag_t m_tag;
    std::unique_ptr<hb_blob_t, decltype(&hb_blob_destroy)> m_blob;
    const quint8 *m_bytes = nullptr;
    unsigned m_size = 0;
};

/// Leaves out the features for fractions, which apply only around a fraction slash.
Plan planFor(hb_font_t *font, hb_script_t script, bool tabularDigits)
{
    std::vector<hb_feature_t> features;
    for (const char *setting : {"-frac", "-numr", "-dnom", tabularDigits ? "+tnum" : "-tnum"})
        hb_feature_from_string(setting, -1, &features.emplace_back());
    hb_segment_properties_t properties{};
    properties.direction = HB_DIRECTION_LTR;
    properties.script = script;
    unsigned axes = 0;
    const int *coordinates = hb_font_get_var_coords_normalized(font, &axes);
    return {hb_shape_plan_create2(hb_font_get_face(font), &properties, features.data(),
                                  features.size(), coordinates, axes, nullptr),
            hb_shape_plan_destroy};
}

/// Leaves glyphs that no substitution applies to, in whatever order they stand.
void removeSubstituted(hb_face_t *face, const Plan &plan, const Set &glyphs)
{
    const LookupTable table(face, HB_OT_TAG_GSUB);
    for (const unsigned lookup : table.lookupsOf(plan)) {
        if (table.ligatesOnlyOthers(lookup, glyphs))
            continue;
        // With its outputs gone, a lookup that can apply shows by bringing one back.
        const LookupTable::Glyphs affected = table.glyphsOf(lookup);
        hb_set_subtract(glyphs.get(), affected.outputs.get());
        const Set reachable = makeSet();
        hb_set_set(reachable.get(), glyphs.get());
        hb_ot_layout_lookup_substitute_closure(face, lookup, reachable.get());
        if (!hb_set_is_equal(reachable.get(), glyphs.get()))
            hb_set_subtract(glyphs.get(), affected.inputs.get());
    }
}

void removePositionedByContext(hb_face_t *face, const Plan &plan, const Set &glyphs)
{
    const LookupTable table(face, HB_OT_TAG_GPOS);
    for (const unsigned lookup : table.lookupsOf(plan)) {
        if (!table.isPairwise(lookup))
            hb_set_subtract(glyphs.get(), table.glyphsOf(lookup).inputs.get());
    }
}

/// False for what HarfBuzz composes, hides or builds fractions around, whatever the font.
bool standsAlone(QChar character)
{
    constexpr char16_t kFractionSlash = 0x2044;
    return character.isPrint() && !character.isMark() && character != kFractionSlash;
}

} // namespace

CharacterSet plainCharacters(hb_font_t *font, uint32_t script, bool tabularDigits)
{
    hb_face_t *face = hb_font_get_face(font);
    const bool followsOtherTables = !hb_ot_layout_has_positioning(face)
        || hb_aat_layout_has_substitution(face) || hb_aat_layout_has_positioning(face);
    if (followsOtherTables)
        return {};

    CharacterSet plain;
    const Set glyphs = makeSet();
    std::vector<std::pair<size_t, hb_codepoint_t>> candidates;
    for (size_t character = 0; character < plain.size(); ++character) {
        hb_codepoint_t glyph = 0;
        if (hb_font_get_nominal_glyph(font, character, &glyph) && standsAlone(char16_t(character))
            && hb_ot_layout_get_glyph_class(face, glyph) != HB_OT_LAYOUT_GLYPH_CLASS_MARK) {
            candidates.emplace_back(character, glyph);
            hb_set_add(glyphs.get(), glyph);
        }
    }
    const Plan plan = planFor(font, hb_script_t(script), tabularDigits);
    removeSubstituted(face, plan, glyphs);
    removePositionedByContext(face, plan, glyphs);
    for (const auto &[character, glyph] : candidates)
        plain[character] = hb_set_has(glyphs.get(), glyph);
    return plain;
}

} // namespace tactus::text
