#include <tactus/paint/text/bidi.h>

#include <tactus/paint/text/fribidi_input.h>
#include <tactus/paint/text/utf16.h>

#include <algorithm>
#include <numeric>

namespace tactus::text {

namespace {

/// Returns true if a left-to-right paragraph can hold this type of character and still be entirely
/// at level 0.
bool staysLeftToRight(FriBidiCharType type)
{
    return !FRIBIDI_IS_RTL(type) && type != FRIBIDI_TYPE_AN && !isNestingControl(type);
}

/// This is a quick test for Latin, Greek and Cyrillic text. Hebrew is the first right-to-left
/// script in Unicode, and the controls that change direction all come after it.
bool comesBeforeHebrew(QChar unit)
{
    return unit.unicode() < 0x590;
}

/// Puts separators, and the spaces and controls before a separator or the end, at the base level.
/// FriBidi does this too, but it stops at the marks that FriBidiInput adds.
void resetTrailingSpaces(std::span<const FriBidiCharType> types, std::span<quint8> levels,
                         quint8 base)
{
    bool isTrailing = true;
    for (size_t i = types.size(); i-- > 0;) {
        const FriBidiCharType type = types[i];
        const bool isBlank = FRIBIDI_IS_EXPLICIT_OR_BN_OR_WS(type) || FRIBIDI_IS_ISOLATE(type);
        isTrailing = FRIBIDI_IS_SEPARATOR(type) || (isTrailing && isBlank);
        if (isTrailing)
            levels[i] = base;
    }
}

} // namespace

BidiLevels BidiLevels::sliced(qsizetype from, qsizetype to) const
{
    if (levels.empty())
        return *this;
    return {base, {levels.begin() + from, levels.begin() + to}};
}

BidiLevels resolveBidi(QStringView paragraph, Qt::LayoutDirection fallback)
{
    const bool prefersRightToLeft = fallback == Qt::RightToLeft;
    if (!prefersRightToLeft && std::ranges::all_of(paragraph, comesBeforeHebrew))
        return {};

    // FriBidi takes one entry for each character, so a surrogate pair becomes a single entry.
    QVarLengthArray<FriBidiChar> characters;
    for (qsizetype i = 0; i < paragraph.size(); ++i) {
        characters.append(characterAt(paragraph, i));
        i += QChar::requiresSurrogates(characters.last()) ? 1 : 0;
    }
    const auto count = FriBidiStrIndex(characters.size());
    QVarLengthArray<FriBidiCharType> types(count);
    fribidi_get_bidi_types(characters.data(), count, types.data());

    if (std::ranges::all_of(types, staysLeftToRight)
        && (!prefersRightToLeft || types.contains(FriBidiCharType(FRIBIDI_TYPE_LTR))))
        return {};

    const FriBidiInput input(characters, types);
    FriBidiParType direction = prefersRightToLeft ? FRIBIDI_PAR_WRTL : FRIBIDI_PAR_WLTR;
    QVarLengthArray<FriBidiLevel> resolved(input.types.size());
    if (!fribidi_get_par_embedding_levels_ex(input.types.data(), input.brackets.data(),
                                             FriBidiStrIndex(resolved.size()), &direction,
                                             resolved.data()))
        qBadAlloc();

    BidiLevels result{quint8(FRIBIDI_DIR_TO_LEVEL(direction)), {}};
    QVarLengthArray<quint8> levels(count);
    for (qsizetype i = 0; i < resolved.size(); ++i) {
        if (input.positions[i] != FriBidiInput::kAdded)
            levels[input.positions[i]] = resolved[i];
    }
    resetTrailingSpaces(types, levels, result.base);

    result.levels.reserve(paragraph.size());
    for (FriBidiStrIndex i = 0; i < count; ++i) {
        result.levels.push_back(levels[i]);
        if (QChar::requiresSurrogates(characters[i]))
            result.levels.push_back(levels[i]);
    }
    return result;
}

std::vector<int> visualOrder(std::span<const quint8> levels)
{
    // Each piece is passed as one letter, so that FriBidi goes by its level and by nothing else.
    const auto count = FriBidiStrIndex(levels.size());
    QVarLengthArray<FriBidiCharType> types(count);
    std::ranges::fill(types, FRIBIDI_TYPE_LTR);
    QVarLengthArray<FriBidiLevel> writableLevels(levels.begin(), levels.end());
    std::vector<int> order(levels.size());
    std::iota(order.begin(), order.end(), 0);
    if (!fribidi_reorder_line(0, types.data(), count, 0, FRIBIDI_PAR_LTR, writableLevels.data(),
                              nullptr, order.data()))
        qBadAlloc();
    return order;
}

} // namespace tactus::text
