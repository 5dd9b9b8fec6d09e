#include <tactus/paint/text/plain_characters.h>

#include <tactus/paint/text/lookup_table.h>
#include <tactus/paint/text/typeface.h>

#include <hb-aat.h>

#include <algorithm>

namespace tactus::text {

struct PlainCharacters::Rules {
    LookupTable table;
    std::vector<LookupTable::Context> contexts{};
    Set starts = makeSet(); ///< A context can only start at one of these glyphs.
};

namespace {

/// Returns HarfBuzz's plan for left-to-right text. The features for fractions are turned off,
/// because they apply only around a fraction slash, which is never plain.
Plan planFor(hb_font_t *font, hb_script_t script, bool tabularDigits, hb_language_t language)
{
    std::vector<hb_feature_t> features;
    for (const char *setting : {"-frac", "-numr", "-dnom", tabularDigits ? "+tnum" : "-tnum"})
        hb_feature_from_string(setting, -1, &features.emplace_back());
    hb_segment_properties_t properties{};
    properties.direction = HB_DIRECTION_LTR;
    properties.script = script;
    properties.language = language;
    unsigned axes = 0;
    const int *coordinates = hb_font_get_var_coords_normalized(font, &axes);
    return {hb_shape_plan_create2(hb_font_get_face(font), &properties, features.data(),
                                  features.size(), coordinates, axes, nullptr),
            hb_shape_plan_destroy};
}

/// Removes from `glyphs` those that the font may substitute. If a substitution depends on a simple
/// context, its glyphs stay, and the context is added to `rules` instead.
void removeSubstituted(hb_face_t *face, const Plan &plan, const Set &glyphs,
                       PlainCharacters::Rules &rules)
{
    const LookupTable &table = rules.table;
    for (const unsigned lookup : table.lookupsOf(plan)) {
        if (table.ligaturesNeedOtherGlyphs(lookup, glyphs))
            continue;
        // To find out whether the lookup can apply, remove the glyphs that it produces, and see
        // whether applying it brings any of them back.
        const LookupTable::Glyphs affected = table.glyphsOf(lookup);
        hb_set_subtract(glyphs.get(), affected.outputs.get());
        const Set reachable = makeSet();
        hb_set_set(reachable.get(), glyphs.get());
        hb_ot_layout_lookup_substitute_closure(face, lookup, reachable.get());
        if (hb_set_is_equal(reachable.get(), glyphs.get()))
            continue;
        if (const auto contexts = table.contextsOf(lookup)) {
            rules.contexts.insert(rules.contexts.end(), contexts->begin(), contexts->end());
            hb_set_union(rules.starts.get(), affected.inputs.get());
        } else {
            hb_set_subtract(glyphs.get(), affected.inputs.get());
        }
    }
}

/// Removes from `glyphs` those whose position can depend on more than the next glyph.
void removePositionedByContext(hb_face_t *face, const Plan &plan, const Set &glyphs)
{
    const LookupTable table(face, HB_OT_TAG_GPOS);
    for (const unsigned lookup : table.lookupsOf(plan)) {
        if (!table.isPairwise(lookup))
            hb_set_subtract(glyphs.get(), table.glyphsOf(lookup).inputs.get());
    }
}

/// Returns false for the characters that HarfBuzz combines, hides or builds a fraction around in
/// every font.
bool standsAlone(QChar character)
{
    constexpr char16_t kFractionSlash = 0x2044;
    return character.isPrint() && !character.isMark() && character != kFractionSlash;
}

} // namespace

PlainCharacters::PlainCharacters(hb_font_t *font, uint32_t script, bool tabularDigits,
                                 hb_language_t language)
    : m_font(font)
{
    hb_face_t *face = hb_font_get_face(font);
    // A font that relies on Apple's tables, or on the old kern table, has no plain characters.
    const bool usesUnsupportedTables = !hb_ot_layout_has_positioning(face)
        || hb_aat_layout_has_substitution(face) || hb_aat_layout_has_positioning(face);
    if (usesUnsupportedTables)
        return;

    const Set glyphs = makeSet();
    std::vector<std::pair<size_t, hb_codepoint_t>> candidates;
    for (size_t character = 0; character < m_characters.size(); ++character) {
        hb_codepoint_t glyph = 0;
        if (hb_font_get_nominal_glyph(font, character, &glyph) && standsAlone(char16_t(character))
            && hb_ot_layout_get_glyph_class(face, glyph) != HB_OT_LAYOUT_GLYPH_CLASS_MARK) {
            candidates.emplace_back(character, glyph);
            hb_set_add(glyphs.get(), glyph);
        }
    }
    const Plan plan = planFor(font, hb_script_t(script), tabularDigits, language);
    const auto rules = std::make_shared<Rules>(Rules{LookupTable(face, HB_OT_TAG_GSUB)});
    removeSubstituted(face, plan, glyphs, *rules);
    m_rules = rules;
    removePositionedByContext(face, plan, glyphs);
    for (const auto &[character, glyph] : candidates)
        m_characters[character] = hb_set_has(glyphs.get(), glyph);
}

std::optional<quint32> PlainCharacters::glyphOf(QChar character) const
{
    hb_codepoint_t glyph = 0;
    const bool isPlain = character.unicode() < m_characters.size()
        && m_characters[character.unicode()]
        && hb_font_get_nominal_glyph(m_font, character.unicode(), &glyph);
    return isPlain ? std::optional(glyph) : std::nullopt;
}

bool PlainCharacters::triggersSubstitution(std::span<const Glyph> glyphs) const
{
    for (size_t at = 0; at < glyphs.size(); ++at) {
        const auto matches = [&](const LookupTable::Context &context) {
            const auto covers = [this](size_t coverage, const Glyph &glyph) {
                return m_rules->table.covers(coverage, glyph.id);
            };
            return context.before <= at
                && at - context.before + context.coverages.size() <= glyphs.size()
                && covers(context.coverages[context.before], glyphs[at])
                && std::equal(context.coverages.begin(), context.coverages.end(),
                              &glyphs[at - context.before], covers);
        };
        if (hb_set_has(m_rules->starts.get(), glyphs[at].id)
            && std::ranges::any_of(m_rules->contexts, matches))
            return true;
    }
    return false;
}

} // namespace tactus::text
