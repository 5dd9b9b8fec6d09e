#pragma once

#include <QVarLengthArray>

#include <fribidi.h>

#include <span>

namespace tactus::text {

/// Returns true for the controls that start or end an embedding, an override or an isolate.
inline bool isNestingControl(FriBidiCharType type)
{
    return FRIBIDI_IS_EXPLICIT(type) || FRIBIDI_IS_ISOLATE(type);
}

/// The character types of a paragraph, rewritten so that they mean the same but avoid the faults of
/// FriBidi 1.0.8, which is the version in Debian 12.
///
/// | FriBidi's fault | What it gets instead |
/// |---|---|
/// | It can read freed memory at a paragraph separator. | A tab, or nothing at the very end. |
/// | It can crash on text nested beyond level 125. | Neutral characters for the excess controls. |
/// | It looks past the end of an isolate for its direction. | An isolate of a stated direction. |
/// | It lets one isolate affect the next. | A direction mark at both ends of each isolate. |
/// | It pairs brackets from different isolates. | Bracket types that differ by isolate. |
class FriBidiInput {
public:
    /// The position of an entry that was added, and so stands for no character.
    static constexpr int kAdded = -1;

    /// `paragraph` holds the type of each of the `characters`.
    FriBidiInput(std::span<const FriBidiChar> characters,
                 std::span<const FriBidiCharType> paragraph);

    QVarLengthArray<FriBidiCharType> types;
    QVarLengthArray<FriBidiBracketType> brackets;
    QVarLengthArray<int> positions; ///< The index in the paragraph of each entry of `types`.

private:
    /// An embedding, an override or an isolate that has started and not yet ended.
    struct Scope {
        int level;
        bool isIsolate;
        quint32 isolateNumber; ///< Identifies the innermost isolate. It is 0 outside all of them.
    };

    void append(FriBidiCharType type, int position = kAdded);
    void appendNeutral(FriBidiChar character, int position);
    void appendDirectionMark();
    void startScope(FriBidiCharType type, int position);
    void endEmbedding(int position);
    void endIsolate(int position);

    // The paragraph's own level is not known yet, so this assumes the deeper of the two.
    QVarLengthArray<Scope, 8> m_scopes{{1, false, 0}};
    quint32 m_isolatesSoFar = 0;
    int m_openIsolates = 0;
    int m_excessIsolates = 0;
    int m_excessEmbeddings = 0;
};

} // namespace tactus::text
