#pragma once

#include <QtGlobal>

#include <hb-ot.h>

#include <memory>
#include <optional>
#include <vector>

namespace tactus::text {

using Set = std::unique_ptr<hb_set_t, decltype(&hb_set_destroy)>;
using Plan = std::unique_ptr<hb_shape_plan_t, decltype(&hb_shape_plan_destroy)>;

inline Set makeSet()
{
    return {hb_set_create(), hb_set_destroy};
}

/// Reads the lookups in a font's GSUB (substitution) or GPOS (positioning) table. A lookup is
/// OpenType's name for a group of rules. HarfBuzz has no API for their types, ligatures or
/// contexts, so this class parses those itself. A read beyond the end of the table gives zero,
/// which makes a damaged font safe to read.
class LookupTable {
public:
    LookupTable(hb_face_t *face, hb_tag_t tag);

    /// Returns the indexes of the lookups that shaping with `plan` applies.
    std::vector<unsigned> lookupsOf(const Plan &plan) const;

    struct Glyphs {
        Set inputs = makeSet();
        Set outputs = makeSet();
    };
    Glyphs glyphsOf(unsigned lookup) const;

    /// Returns true if a GSUB lookup holds only ligatures, and each of them needs a glyph that is
    /// not in `glyphs`.
    bool ligaturesNeedOtherGlyphs(unsigned lookup, const Set &glyphs) const;
    /// Returns true if a GPOS lookup only attaches marks, or kerns a glyph against the next one.
    bool isPairwise(unsigned lookup) const;

    /// The condition of a contextual rule: each glyph in a sequence must belong to a given set.
    /// OpenType calls such a set a coverage.
    struct Context {
        /// These are the offsets of the sets in the table, from left to right.
        std::vector<size_t> coverages;
        size_t before; ///< This many of the sets come before the glyph at which the rule starts.
    };
    /// Returns the conditions of a GSUB lookup's rules, or nothing if any rule cannot be described
    /// by a Context.
    std::optional<std::vector<Context>> contextsOf(unsigned lookup) const;
    /// Returns true if the set at the offset `coverage` contains `glyph`.
    bool covers(size_t coverage, hb_codepoint_t glyph) const;

private:
    /// Reads the big-endian 16-bit number at a byte offset.
    size_t word(size_t at) const
    {
        return at + 1 < m_size ? m_bytes[at] << 8 | m_bytes[at + 1] : 0;
    }
    size_t offsetOf(size_t lookup) const { return word(8) + word(word(8) + 2 + 2 * lookup); }
    /// Returns true if the lookup skips base glyphs or ligatures, and so can match glyphs that are
    /// not adjacent.
    bool skipsGlyphs(unsigned lookup) const;
    template <typename Test>
    bool everyChild(size_t record, size_t countAt, Test test) const;
    template <typename Test>
    bool everySubtable(unsigned lookup, Test test) const;

    hb_face_t *m_face;
    hb_tag_t m_tag;
    std::unique_ptr<hb_blob_t, decltype(&hb_blob_destroy)> m_blob;
    const quint8 *m_bytes = nullptr;
    unsigned m_size = 0;
};

} // namespace tactus::text
