#include <tactus/paint/text/lookup_table.h>

#include <algorithm>

namespace tactus::text {

LookupTable::LookupTable(hb_face_t *face, hb_tag_t tag)
    : m_face(face), m_tag(tag), m_blob(hb_face_reference_table(face, tag), hb_blob_destroy)
{
    m_bytes = reinterpret_cast<const quint8 *>(hb_blob_get_data(m_blob.get(), &m_size));
}

/// Returns true if `test` accepts the offset of every child of a record. The record holds the
/// number of its children at `countAt`, followed by their offsets.
template <typename Test>
bool LookupTable::everyChild(size_t record, size_t countAt, Test test) const
{
    for (size_t i = 1; i <= word(record + countAt); ++i) {
        if (!test(record + word(record + countAt + 2 * i)))
            return false;
    }
    return true;
}

/// Returns true if `test(type, offset)` accepts every subtable of a lookup. An extension subtable
/// only points to another subtable, so that one is tested in its place.
template <typename Test>
bool LookupTable::everySubtable(unsigned lookup, Test test) const
{
    const size_t type = word(offsetOf(lookup));
    const size_t extensionType = m_tag == HB_OT_TAG_GSUB ? 7 : 9;
    return everyChild(offsetOf(lookup), 4, [&](size_t at) {
        return type == extensionType ? test(word(at + 2), at + (word(at + 4) << 16 | word(at + 6)))
                                     : test(type, at);
    });
}

std::vector<unsigned> LookupTable::lookupsOf(const Plan &plan) const
{
    const Set found = makeSet();
    hb_ot_shape_plan_collect_lookups(plan.get(), m_tag, found.get());
    std::vector<unsigned> lookups;
    for (hb_codepoint_t lookup = HB_SET_VALUE_INVALID; hb_set_next(found.get(), &lookup);)
        lookups.push_back(lookup);
    return lookups;
}

LookupTable::Glyphs LookupTable::glyphsOf(unsigned lookup) const
{
    Glyphs glyphs;
    hb_ot_layout_lookup_collect_glyphs(m_face, m_tag, lookup, nullptr, glyphs.inputs.get(), nullptr,
                                       glyphs.outputs.get());
    return glyphs;
}

bool LookupTable::ligaturesNeedOtherGlyphs(unsigned lookup, const Set &glyphs) const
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

bool LookupTable::skipsGlyphs(unsigned lookup) const
{
    constexpr size_t kSkipsBasesOrLigatures = 0x6;
    return word(offsetOf(lookup) + 2) & kSkipsBasesOrLigatures;
}

bool LookupTable::isPairwise(unsigned lookup) const
{
    enum Type : quint8 { Pair = 2, MarkToBase = 4, MarkToMark = 6 };
    return !skipsGlyphs(lookup) && everySubtable(lookup, [this](size_t type, size_t subtable) {
        const bool movesOnlyTheFirst = type == Pair && word(subtable + 6) == 0;
        return movesOnlyTheFirst || (type >= MarkToBase && type <= MarkToMark);
    });
}

std::optional<std::vector<LookupTable::Context>> LookupTable::contextsOf(unsigned lookup) const
{
    constexpr size_t kChainedContext = 6;
    constexpr size_t kByCoverage = 3;
    constexpr size_t kMaxRules = 512;
    constexpr size_t kMaxLength = 64;
    std::vector<Context> contexts;
    const auto read = [&](size_t type, size_t subtable) {
        if (type != kChainedContext || word(subtable) != kByCoverage
            || contexts.size() == kMaxRules)
            return false;
        // Three lists follow, each with its length first: the glyphs before the input (nearest
        // first), the input, and the glyphs after it.
        Context &context = contexts.emplace_back(Context{{}, word(subtable + 2)});
        size_t list = subtable + 2;
        for (int part = 0; part < 3; ++part, list += 2 + 2 * word(list)) {
            if (word(list) > kMaxLength)
                return false;
            for (size_t i = 1; i <= word(list); ++i)
                context.coverages.push_back(subtable + word(list + 2 * i));
            if (part == 0)
                std::ranges::reverse(context.coverages);
        }
        return context.coverages.size() > context.before;
    };
    return !skipsGlyphs(lookup) && everySubtable(lookup, read) ? std::optional(contexts)
                                                               : std::nullopt;
}

bool LookupTable::covers(size_t coverage, hb_codepoint_t glyph) const
{
    // Format 1 is a sorted list of glyphs. Format 2 is a sorted list of ranges, each of which has a
    // first glyph, a last glyph and an index.
    const bool hasRanges = word(coverage) == 2;
    size_t low = 0;
    size_t high = word(coverage + 2);
    while (low < high) {
        const size_t middle = (low + high) / 2;
        const size_t entry = coverage + 4 + middle * (hasRanges ? 6 : 2);
        if (glyph < word(entry))
            high = middle;
        else if (glyph > word(hasRanges ? entry + 2 : entry))
            low = middle + 1;
        else
            return true;
    }
    return false;
}

} // namespace tactus::text
