#pragma once

#include <tactus/core/export.h>
#include <tactus/paint/text/plain_characters.h>

#include <QHash>

#include <span>
#include <vector>

namespace tactus::text {

class Typeface;
struct Glyph;
struct Run;

/// Shapes simple text without calling HarfBuzz, and gives exactly the result that HarfBuzz would.
///
/// In a run of plain characters (see PlainCharacters), each advance depends only on a character and
/// the one after it. The table remembers those advances from runs that HarfBuzz has shaped. It
/// halves the instructions needed to show a page of new product names.
class TACTUS_EXPORT PairTable {
public:
    /// Returns true for left-to-right Latin, Greek and Cyrillic. For other runs, HarfBuzz may apply
    /// rules that are not in the font.
    static bool supports(const Run &run);

    explicit PairTable(PlainCharacters plain) : m_plain(std::move(plain)) { }

    /// Appends the glyphs of `run` and returns true, if the table knows every pair in it and the
    /// font would substitute none of its glyphs. Otherwise it appends nothing and returns false.
    bool shape(const Run &run, Typeface *typeface, std::vector<Glyph> &glyphs) const;
    /// Remembers the pairs in `glyphs`, which is HarfBuzz's result for `run`. A run that has any
    /// character that is not plain is ignored.
    void learn(const Run &run, std::span<const Glyph> glyphs);

private:
    struct Entry {
        quint32 glyph;
        float advance;
    };

    PlainCharacters m_plain;
    QHash<quint32, Entry> m_pairs;
};

} // namespace tactus::text
