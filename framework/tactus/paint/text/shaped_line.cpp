#include <tactus/paint/text/shaped_line.h>

#include <tactus/paint/text/font_library.h>
#include <tactus/paint/text/utf16.h>

#include <QTextBoundaryFinder>
#include <QVarLengthArray>

#include <hb.h>

namespace tactus::text {

namespace {

constexpr char16_t kZeroWidthSpace = 0x200B;
constexpr char16_t kZeroWidthJoiner = 0x200D;
constexpr char16_t kTextSelector = 0xFE0E;
constexpr char16_t kEmojiSelector = 0xFE0F;
constexpr char16_t kFirstCombining = 0x300;

qint64 shapedUnits = 0;

/// A part of a line that can be shaped in one call, because it has one bidi level, script and
/// typeface.
struct Item {
    int from;
    int to;
    quint8 level;
    QChar::Script script;
    Typeface *typeface;
    const FontSpec *font;
};
using Items = QVarLengthArray<Item, 8>;

bool isControl(QChar unit)
{
    const char16_t code = unit.unicode();
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || code == QChar::LineSeparator
        || code == QChar::ParagraphSeparator;
}

/// Replaces control characters by spaces or zero-width spaces. Fonts have no glyphs for them, and
/// would show boxes.
QString withoutControls(QStringView line)
{
    QString shown = line.toString();
    for (QChar &unit : shown) {
        if (isControl(unit))
            unit = unit.isSpace() && unit != u'\r' ? u' ' : kZeroWidthSpace;
    }
    return shown;
}

/// Returns true for joiners, direction marks and variation selectors, which HarfBuzz hides in any
/// font.
bool isInvisible(char32_t character)
{
    return (QChar::category(character) == QChar::Other_Format
            && QChar::direction(character) != QChar::DirAN)
        || (character >= 0xFE00 && character <= kEmojiSelector)
        || (character >= 0xE0100 && character <= 0xE01EF);
}

/// Returns true if the character is shown as a colour picture by default.
bool isEmoji(char32_t character)
{
    constexpr QStringView kOlderEmoji = u"⌚⌛⏩⏪⏫⏬⏰⏳◽◾☔☕♈♉♊♋♌♍♎♏♐♑♒♓♿⚓⚡⚪⚫⚽⚾⛄⛅⛎⛔⛪⛲⛳⛵⛺⛽"
                                        u"✅✊✋✨❌❎❓❔❕❗➕➖➗➰➿⬛⬜⭐⭕";
    if (character < kOlderEmoji.front().unicode() || character > kOlderEmoji.back().unicode())
        return character >= 0x1F000 && character < 0x1FB00;
    return kOlderEmoji.contains(QChar(character));
}

/// Returns true if the character at `index` should be shown as a colour picture. The character
/// after it can decide this: a variation selector chooses either way, and a skin tone needs a
/// picture.
bool wantsPicture(QStringView line, int index, char32_t character)
{
    // This excludes digits, which the emoji font also has.
    constexpr char32_t kFirstWithSkin = 0x261D;
    const qsizetype after = index + (QChar::requiresSurrogates(character) ? 2 : 1);
    // Selectors and skin tones all have high code units, so most text needs no further tests.
    if (after == line.size() || line[after].unicode() < QChar::highSurrogate(0x10000))
        return isEmoji(character);
    const char32_t next = characterAt(line, after);
    if (next == kEmojiSelector || next == kTextSelector)
        return next == kEmojiSelector;
    const bool hasSkinTone = next >= 0x1F3FB && next <= 0x1F3FF;
    return isEmoji(character) || (hasSkinTone && character >= kFirstWithSkin);
}

/// Chooses the typeface for the character at `index`. `previous` is the typeface of the character
/// before it, or null at the start of the line.
Typeface *typefaceAt(QStringView line, int index, Typeface *previous, Typeface &primary,
                     const FontSpec &font)
{
    const char32_t character = characterAt(line, index);
    if (character >= kFirstCombining) {
        if (isInvisible(character))
            return previous ? previous : &primary;
        const bool attaches =
            previous && (QChar::isMark(character) || line[index - 1] == kZeroWidthJoiner);
        if (attaches && previous->covers(character))
            return previous;
    }
    if (wantsPicture(line, index, character)) {
        if (Typeface *emoji = FontLibrary::instance().emojiFor(character))
            return emoji;
    }
    if (primary.covers(character))
        return &primary;
    Typeface *fallback = FontLibrary::instance().fallbackFor(character, font);
    return fallback ? fallback : &primary;
}

/// Splits a line into items. Digits and punctuation have no script of their own, so they join the
/// item next to them.
Items itemize(QStringView line, const BidiLevels &bidi, const FontSpec *font,
              std::span<const FontChange> changes)
{
    Typeface *primary = &FontLibrary::instance().typefaceOf(*font);
    Items items;
    Item *last = nullptr;
    for (int i = 0; i < line.size();) {
        for (; !changes.empty() && changes.front().from <= i; changes = changes.subspan(1)) {
            font = &changes.front().font;
            primary = &FontLibrary::instance().typefaceOf(*font);
        }
        const char32_t character = characterAt(line, i);
        const int next = i + (QChar::requiresSurrogates(character) ? 2 : 1);
        const QChar::Script script = std::max(QChar::script(character), QChar::Script_Common);
        Typeface *typeface = typefaceAt(line, i, last ? last->typeface : nullptr, *primary, *font);
        if (last && last->typeface == typeface && last->font == font && last->level == bidi.at(i)
            && (script == last->script || std::min(script, last->script) == QChar::Script_Common)) {
            last->to = next;
            last->script = std::max(script, last->script);
        } else {
            items.append({i, next, bidi.at(i), script, typeface, font});
            last = &items.last();
        }
        i = next;
    }
    return items;
}

hb_language_t harfBuzzLanguage(const QString &tag)
{
    // HarfBuzz searches a list for each tag, and nearly every line has the tag of the one before.
    static auto *const lastTag = new QString;
    static hb_language_t last = HB_LANGUAGE_INVALID;
    if (tag != *lastTag) {
        *lastTag = tag;
        last = hb_language_from_string(tag.toLatin1().constData(), -1);
    }
    return last;
}

/// Rearranges the items from reading order into their order on the screen, from left to right.
void sortVisually(Items &items)
{
    if (items.size() < 2)
        return;
    QVarLengthArray<quint8> levels;
    for (const Item &item : items)
        levels.append(item.level);
    const Items inReadingOrder = items;
    std::ranges::transform(visualOrder(levels), items.begin(),
                           [&](int index) { return inReadingOrder[index]; });
}

/// Sets the width and the ink rectangle of a line from its glyphs.
void measure(ShapedLine &line)
{
    constexpr qreal kInfinity = std::numeric_limits<qreal>::infinity();
    qreal left = kInfinity, top = kInfinity, right = -kInfinity, bottom = -kInfinity;
    qreal x = 0;
    for (const Glyph &glyph : line.glyphs) {
        if (const GlyphBounds bounds = glyph.typeface->bounds(glyph.id); !bounds.isEmpty()) {
            left = std::min(left, x + glyph.offsetX + bounds.left);
            right = std::max(right, x + glyph.offsetX + bounds.right);
            top = std::min<qreal>(top, glyph.offsetY + bounds.top);
            bottom = std::max<qreal>(bottom, glyph.offsetY + bounds.bottom);
        }
        x += glyph.advance;
    }
    line.width = x;
    if (left < right)
        line.ink.setCoords(left, top, right, bottom);
}

} // namespace

ShapedLine shapeLine(QStringView line, const BidiLevels &bidi, const FontSpec &font,
                     Shaping shaping, std::span<const FontChange> changes)
{
    if (std::ranges::any_of(line, isControl))
        return shapeLine(withoutControls(line), bidi, font, shaping, changes);

    shapedUnits += line.size();
    Items items = itemize(line, bidi, &font, changes);
    sortVisually(items);
    ShapedLine shaped;
    shaped.glyphs.reserve(line.size());
    for (const Item &item : items) {
        const Run run{.line = line,
                      .from = item.from,
                      .to = item.to,
                      .script =
                          item.script == QChar::Script_Common ? QChar::Script_Latin : item.script,
                      .rightToLeft = item.level % 2 == 1,
                      .tabularDigits = item.font->tabularDigits,
                      .language = harfBuzzLanguage(item.font->language)};
        item.typeface->shape(run, shaping, shaped.glyphs);
    }
    measure(shaped);
    return shaped;
}

ShapedLine lineOf(std::vector<Glyph> glyphs)
{
    ShapedLine line;
    line.glyphs = std::move(glyphs);
    measure(line);
    return line;
}

std::optional<char32_t> firstMissingCharacter(QStringView text, const FontSpec &font)
{
    const QString shown = withoutControls(text);
    for (const Item &item : itemize(shown, {}, &font, {})) {
        for (const char32_t character : shown.sliced(item.from, item.to - item.from).toUcs4()) {
            // HarfBuzz makes up any kind of space that a font lacks.
            if (!isInvisible(character) && !QChar::isSpace(character)
                && !item.typeface->covers(character))
                return character;
        }
    }
    return std::nullopt;
}

qint64 shapedUnitCount()
{
    return shapedUnits;
}

std::vector<GraphemeSpan> graphemeSpans(QStringView text, const ShapedLine &line)
{
    struct Cluster {
        bool exists = false;
        bool rightToLeft = false;
        qreal left = 0;
        qreal width = 0;
    };
    std::vector<GraphemeSpan> spans;
    std::vector<size_t> graphemeOf(text.size());
    spans.reserve(text.size());
    // Within a line, no character below the combining marks joins its neighbour.
    const bool isSimple =
        std::ranges::all_of(text, [](QChar unit) { return unit.unicode() < kFirstCombining; });
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, isSimple ? QStringView() : text);
    for (int from = 0; from < text.size(); from = spans.back().to) {
        const int to = isSimple ? from + 1 : int(finder.toNextBoundary());
        std::fill(graphemeOf.begin() + from, graphemeOf.begin() + to, spans.size());
        spans.push_back({from, to, 0, 0});
    }

    std::vector<Cluster> clusters(spans.size());
    qreal x = 0;
    for (const Glyph &glyph : line.glyphs) {
        // The cluster of an ellipsis lies beyond the end of the text.
        if (glyph.cluster < text.size()) {
            Cluster &cluster = clusters[graphemeOf[glyph.cluster]];
            if (!cluster.exists)
                cluster = {.exists = true, .rightToLeft = glyph.rightToLeft, .left = x};
            cluster.width += glyph.advance;
        }
        x += glyph.advance;
    }

    // A grapheme without glyphs of its own is part of a ligature that began before it.
    for (size_t first = 0, end = 1; first < spans.size(); first = end++) {
        while (end < spans.size() && !clusters[end].exists)
            ++end;
        const Cluster &cluster = clusters[first];
        const qreal share =
            (cluster.rightToLeft ? -cluster.width : cluster.width) / qreal(end - first);
        qreal edge = cluster.left + (cluster.rightToLeft ? cluster.width : 0);
        for (size_t i = first; i < end; ++i) {
            spans[i].leading = edge;
            spans[i].trailing = edge += share;
        }
    }
    return spans;
}

} // namespace tactus::text
