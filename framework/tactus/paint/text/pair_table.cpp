#include <tactus/paint/text/pair_table.h>

#include <tactus/paint/text/typeface.h>

#include <algorithm>

namespace tactus::text {

namespace {

constexpr qsizetype kMaxPairs = 8192;

/// Packs the character at `index` and the one after it into a key.
quint32 pairAt(QStringView text, qsizetype index)
{
    constexpr char16_t kEnd = 0xFFFF;
    return quint32(text[index].unicode()) << 16
        | (index + 1 < text.size() ? text[index + 1].unicode() : kEnd);
}

} // namespace

bool PairTable::supports(const Run &run)
{
    return !run.rightToLeft
        && (run.script == QChar::Script_Latin || run.script == QChar::Script_Greek
            || run.script == QChar::Script_Cyrillic);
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
    if (!m_plain.triggersSubstitution(std::span(glyphs).last(text.size())))
        return true;
    glyphs.resize(glyphs.size() - text.size());
    return false;
}

void PairTable::learn(const Run &run, std::span<const Glyph> glyphs)
{
    const QStringView text = run.text();
    const auto isPlain = [this](QChar character, const Glyph &glyph) {
        return m_plain.glyphOf(character) == glyph.id && glyph.offsetX == 0 && glyph.offsetY == 0;
    };
    if (!std::ranges::equal(text, glyphs, isPlain))
        return;
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (m_pairs.size() == kMaxPairs)
            m_pairs.clear();
        m_pairs.insert(pairAt(text, i), {glyphs[i].id, glyphs[i].advance});
    }
}

} // namespace tactus::text
