#include <tactus/paint/text/fribidi_input.h>

namespace tactus::text {

namespace {

/// Returns the kind of isolate that suits the first letter of an isolate's own text. `rest` is
/// everything after the control that starts the isolate.
FriBidiCharType isolateForFirstLetter(std::span<const FriBidiCharType> rest)
{
    int depth = 0;
    for (const FriBidiCharType type : rest) {
        if (depth == 0 && FRIBIDI_IS_LETTER(type))
            return FRIBIDI_IS_RTL(type) ? FRIBIDI_TYPE_RLI : FRIBIDI_TYPE_LRI;
        if (FRIBIDI_IS_ISOLATE(type))
            depth += type == FRIBIDI_TYPE_PDI ? -1 : 1;
        if (depth < 0)
            break;
    }
    return FRIBIDI_TYPE_LRI;
}

} // namespace

FriBidiInput::FriBidiInput(std::span<const FriBidiChar> characters,
                           std::span<const FriBidiCharType> paragraph)
{
    const int count = int(paragraph.size());
    for (int i = 0; i < count; ++i) {
        const FriBidiCharType type = paragraph[i];
        if (type == FRIBIDI_TYPE_BS) {
            if (i + 1 < count)
                append(FRIBIDI_TYPE_SS, i);
        } else if (type == FRIBIDI_TYPE_ON) {
            appendNeutral(characters[i], i);
        } else if (!isNestingControl(type)) {
            append(type, i);
        } else if (type == FRIBIDI_TYPE_PDF) {
            endEmbedding(i);
        } else if (type == FRIBIDI_TYPE_PDI) {
            endIsolate(i);
        } else if (type == FRIBIDI_TYPE_FSI && m_excessIsolates == 0) {
            startScope(isolateForFirstLetter(paragraph.subspan(i + 1)), i);
        } else {
            startScope(type, i);
        }
    }
}

void FriBidiInput::append(FriBidiCharType type, int position)
{
    types.append(type);
    brackets.append(FRIBIDI_NO_BRACKET);
    positions.append(position);
}

void FriBidiInput::appendNeutral(FriBidiChar character, int position)
{
    append(FRIBIDI_TYPE_ON, position);
    // A bracket type is a 16-bit character and a flag in the top bit. The bits between are free.
    if (const FriBidiBracketType bracket = fribidi_get_bracket(character))
        brackets.last() = bracket | FRIBIDI_BRACKET_ID(m_scopes.last().isolateNumber << 16);
}

void FriBidiInput::appendDirectionMark()
{
    append(FRIBIDI_LEVEL_TO_DIR(m_scopes.last().level));
}

void FriBidiInput::startScope(FriBidiCharType type, int position)
{
    constexpr int kDeepestLevel = 125;
    const bool isIsolate = FRIBIDI_IS_ISOLATE(type);
    const int outer = m_scopes.last().level;
    const int level = outer + (FRIBIDI_DIR_TO_LEVEL(type) == outer % 2 ? 2 : 1);
    if (level <= kDeepestLevel && m_excessIsolates + m_excessEmbeddings == 0) {
        m_scopes.append(
            {level, isIsolate, isIsolate ? ++m_isolatesSoFar : m_scopes.last().isolateNumber});
        append(type, position);
        if (isIsolate) {
            ++m_openIsolates;
            appendDirectionMark();
        }
    } else if (isIsolate) {
        ++m_excessIsolates;
        append(FRIBIDI_TYPE_ON, position);
    } else {
        if (m_excessIsolates == 0)
            ++m_excessEmbeddings;
        append(FRIBIDI_TYPE_BN, position);
    }
}

void FriBidiInput::endEmbedding(int position)
{
    FriBidiCharType type = FRIBIDI_TYPE_BN;
    if (m_excessIsolates == 0 && m_excessEmbeddings > 0) {
        --m_excessEmbeddings;
    } else if (m_excessIsolates == 0 && m_scopes.size() > 1 && !m_scopes.last().isIsolate) {
        m_scopes.removeLast();
        type = FRIBIDI_TYPE_PDF;
    }
    append(type, position);
}

void FriBidiInput::endIsolate(int position)
{
    if (m_excessIsolates > 0) {
        --m_excessIsolates;
        append(FRIBIDI_TYPE_ON, position);
        return;
    }
    if (m_openIsolates > 0) {
        // The end of an isolate also ends the embeddings that were left open inside it.
        for (; !m_scopes.last().isIsolate; m_scopes.removeLast())
            append(FRIBIDI_TYPE_PDF);
        appendDirectionMark();
        m_scopes.removeLast();
        --m_openIsolates;
        m_excessEmbeddings = 0;
    }
    append(FRIBIDI_TYPE_PDI, position);
}

} // namespace tactus::text
