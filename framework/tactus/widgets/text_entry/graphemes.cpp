#include <tactus/widgets/text_entry/graphemes.h>

#include <tactus/widgets/text_entry/text_change.h>

#include <QTextBoundaryFinder>

#include <numeric>

namespace tactus {
namespace {

/// A flag is a pair of these.
bool startsWithRegionalIndicator(QStringView text)
{
    return text.size() >= 2 && text[0].unicode() == 0xd83c && text[1].unicode() >= 0xdde6
        && text[1].unicode() <= 0xddff;
}

/// Qt 6.4 splits an emoji that stands beside Thai or an Indic script, and a flag that follows an
/// emoji. So it is shown Latin letters and accents that group in the same way as those do.
QString withLatinStandIns(QStringView text)
{
    constexpr quint8 kVirama = 9;
    QString plain = text.toString();
    for (qsizetype i = 0; i < text.size(); ++i) {
        const QChar one = text[i];
        if (startsWithRegionalIndicator(text.sliced(i))) {
            const int length = startsWithRegionalIndicator(text.sliced(i + 2)) ? 4 : 2;
            plain.replace(i, length, QStringView(u"a\u0301\u0301\u0301").first(length).toString());
            i += length - 1;
            continue;
        }
        const QChar::Script script = one.script();
        if ((script < QChar::Script_Syriac || script > QChar::Script_Myanmar)
            && script != QChar::Script_Khmer && script != QChar::Script_Nko)
            continue;
        const bool isVowelAm = one == u'\u0e33' || one == u'\u0eb3';
        // A virama joins two consonants into one shape, except in the scripts where it is seen.
        const bool isConjunct = i > 0 && one.isLetter() && text[i - 1].combiningClass() == kVirama
            && script != QChar::Script_Tamil && script != QChar::Script_Sinhala;
        plain[i] = one.isMark() || isVowelAm || isConjunct ? u'\u0301' : u'a';
    }
    return plain;
}

} // namespace

QList<int> graphemeStops(QStringView text)
{
    QList<int> stops{0};
    // Nothing that comes before the combining marks joins its neighbour.
    if (std::ranges::all_of(text, [](QChar one) { return one < u'\u0300'; })) {
        stops.resize(text.size() + 1);
        std::iota(stops.begin(), stops.end(), 0);
        return stops;
    }
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, withLatinStandIns(text));
    while (finder.toNextBoundary() > 0)
        stops.append(int(finder.position()));
    return stops;
}

QList<int> updatedStops(const QList<int> &old, const QString &before, const QString &after)
{
    const TextChange change(before, after);
    // The change may start in the middle of a surrogate pair, so the stop before it is not safe.
    const auto first = std::lower_bound(old.begin() + 1, old.end(), change.from - 1) - 1;
    // Whether there is a stop after a space does not depend on anything before that space.
    const auto last =
        std::find_if(std::upper_bound(first, old.end() - 1, change.oldEnd), old.end() - 1,
                     [&](int stop) { return before[stop - 1].isSpace(); });
    const QList<int> middle =
        graphemeStops(QStringView(after).first(*last + change.shift()).sliced(*first));
    QList<int> stops((first - old.begin()) + middle.size() + (old.end() - last - 1));
    auto next = std::copy(old.begin(), first, stops.begin());
    next = std::ranges::transform(middle, next, [&](int stop) { return *first + stop; }).out;
    std::transform(last + 1, old.end(), next, [&](int stop) { return stop + change.shift(); });
    return stops;
}

int backspaceLength(QStringView grapheme)
{
    const QList<uint> characters = grapheme.toUcs4();
    const auto selectsVariant = [](uint one) {
        return (one >= 0xfe00 && one <= 0xfe0f) || one >= 0xe0000;
    };
    const bool goesWhole = QChar::isSymbol(characters.first())
        || QChar::category(characters.first()) == QChar::Other_NotAssigned // A very new emoji.
        || std::ranges::any_of(characters, selectsVariant);
    return goesWhole ? int(grapheme.size()) : 1 + int(QChar::requiresSurrogates(characters.last()));
}

} // namespace tactus
