#include <tactus/paint/text/typeface.h>

#include <tactus/paint/text/utf16.h>

#include <hb-ot.h>

#include <array>

namespace tactus::text {

namespace {

/// Converts the script of a run from Qt's numbering to HarfBuzz's, by way of one of its characters.
hb_script_t scriptOf(const Run &run)
{
    for (int i = run.from; i < run.to; ++i) {
        const char32_t character = characterAt(run.line, i);
        if (QChar::script(character) == run.script)
            return hb_unicode_script(hb_unicode_funcs_get_default(), character);
    }
    return HB_SCRIPT_LATIN;
}

} // namespace

Typeface::Typeface(hb_face_t *face, int weight, float slant)
    : m_font(hb_font_create(face)),
      m_weight(weight),
      m_slant(slant),
      m_emsPerUnit(1.0F / hb_face_get_upem(face)),
      m_hasPictures(hb_ot_color_has_png(face))
{
    if (hb_ot_var_has_data(face)) {
        const hb_variation_t variation{HB_OT_TAG_VAR_AXIS_WEIGHT, float(weight)};
        hb_font_set_variations(m_font, &variation, 1);
    }
    hb_position_t capHeight = 0;
    hb_ot_metrics_get_position_with_fallback(m_font, HB_OT_METRICS_TAG_CAP_HEIGHT, &capHeight);
    constexpr qreal kUsualCapHeight = 0.7; // Some old fonts give their cap height as 0.
    m_capHeight = capHeight > 0 ? qreal(capHeight) / hb_face_get_upem(face) : kUsualCapHeight;
}

Typeface::~Typeface()
{
    m_renderer.reset(); // It reads bytes that the font owns.
    hb_font_destroy(m_font);
}

bool Typeface::covers(char32_t character)
{
    const bool isCommon = character < m_isChecked.size();
    if (isCommon && m_isChecked[character])
        return m_isCovered[character];
    hb_codepoint_t glyph = 0;
    const bool covered = hb_font_get_nominal_glyph(m_font, character, &glyph);
    if (isCommon) {
        m_isChecked[character] = true;
        m_isCovered[character] = covered;
    }
    return covered;
}

Typeface &Typeface::slanted()
{
    constexpr float kTenDegrees = 0.176F; // Inter's own italic leans this far.
    if (!m_slanted && !m_hasPictures)
        m_slanted = std::make_unique<Typeface>(hb_font_get_face(m_font), m_weight, kTenDegrees);
    return m_slanted ? *m_slanted : *this;
}

bool Typeface::hasRulesFor(hb_language_t language)
{
    if (const auto known = m_hasRulesFor.constFind(language); known != m_hasRulesFor.cend())
        return *known;
    std::array<hb_tag_t, HB_OT_MAX_TAGS_PER_LANGUAGE> tags{};
    unsigned count = tags.size();
    hb_ot_tags_from_script_and_language(HB_SCRIPT_UNKNOWN, language, nullptr, nullptr, &count,
                                        tags.data());
    hb_face_t *face = hb_font_get_face(m_font);
    for (const hb_tag_t table : {HB_OT_TAG_GSUB, HB_OT_TAG_GPOS}) {
        const unsigned scripts =
            hb_ot_layout_table_get_script_tags(face, table, 0, nullptr, nullptr);
        for (unsigned script = 0, index = 0; script < scripts; ++script) {
            if (hb_ot_layout_script_select_language(face, table, script, count, tags.data(),
                                                    &index))
                return m_hasRulesFor[language] = true;
        }
    }
    return m_hasRulesFor[language] = false;
}

void Typeface::shape(Run run, Shaping shaping, std::vector<Glyph> &glyphs)
{
    // All the languages that make no difference to this font share one pair table.
    if (shaping == Shaping::Quick && run.language && !hasRulesFor(run.language))
        run.language = nullptr;
    if (shaping == Shaping::Full || !PairTable::supports(run)) {
        shapeFully(run, glyphs);
        return;
    }
    PairTable &pairs = pairTableFor(run);
    if (pairs.shape(run, this, glyphs))
        return;
    const size_t first = glyphs.size();
    shapeFully(run, glyphs);
    pairs.learn(run, std::span(glyphs).subspan(first));
}

PairTable &Typeface::pairTableFor(const Run &run)
{
    const std::tuple key(run.script, run.tabularDigits, run.language);
    if (const auto known = m_pairTables.find(key); known != m_pairTables.end())
        return known->second;
    const PlainCharacters plain(m_font, scriptOf(run), run.tabularDigits, run.language);
    return m_pairTables.emplace(key, plain).first->second;
}

void Typeface::shapeFully(const Run &run, std::vector<Glyph> &glyphs)
{
    static hb_buffer_t *const buffer = hb_buffer_create();
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_utf16(buffer, reinterpret_cast<const uint16_t *>(run.line.utf16()),
                        int(run.line.size()), run.from, run.to - run.from);
    hb_buffer_set_direction(buffer, run.rightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, scriptOf(run));
    hb_buffer_set_language(buffer, run.language);
    const hb_feature_t tabular{HB_TAG('t', 'n', 'u', 'm'), 1, HB_FEATURE_GLOBAL_START,
                               HB_FEATURE_GLOBAL_END};
    hb_shape(m_font, buffer, &tabular, run.tabularDigits ? 1 : 0);

    unsigned count = 0;
    const hb_glyph_info_t *infos = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t *positions = hb_buffer_get_glyph_positions(buffer, nullptr);
    for (unsigned i = 0; i < count; ++i) {
        const float lean = positions[i].y_offset * m_slant;
        glyphs.push_back({.typeface = this,
                          .id = infos[i].codepoint,
                          .cluster = int(infos[i].cluster),
                          .advance = positions[i].x_advance * m_emsPerUnit,
                          .offsetX = (positions[i].x_offset + lean) * m_emsPerUnit,
                          .offsetY = -positions[i].y_offset * m_emsPerUnit,
                          .rightToLeft = run.rightToLeft});
    }
}

GlyphBounds Typeface::bounds(quint32 glyph)
{
    if (const auto known = m_bounds.constFind(glyph); known != m_bounds.cend())
        return *known;
    hb_glyph_extents_t extents{};
    hb_font_get_glyph_extents(m_font, glyph, &extents);
    const float top = -extents.y_bearing * m_emsPerUnit;
    const float bottom = -(extents.y_bearing + extents.height) * m_emsPerUnit;
    return m_bounds[glyph] = {extents.x_bearing * m_emsPerUnit - bottom * m_slant, top,
                              (extents.x_bearing + extents.width) * m_emsPerUnit - top * m_slant,
                              bottom};
}

GlyphRenderer &Typeface::renderer()
{
    return m_renderer ? *m_renderer
                      : m_renderer.emplace(hb_font_get_face(m_font), m_weight, m_slant);
}

} // namespace tactus::text
