// An accessibility audit, which finds what makes a screen hard to read or to use.
#pragma once

#include <tactus/core/export.h>
#include <tactus/testing/stage.h>

namespace tactus::test {

struct Defect {
    enum class Kind : quint8 {
        SmallTarget,
        TextContrast,
        ControlContrast, ///< An icon, or a control's outline or fill, has too little contrast.
        ClippedText,
        ElidedText,
        OverlappingText,
        MissingName,
        Unreachable, ///< The control cannot be reached with the keyboard.
        MissingFont, ///< No font has one of the characters of a text.
    };

    Kind kind;
    QPointer<Node> node;
    QString message; ///< The message names the node, and says what was measured.
};

struct AuditRules {
    /// The minimum width and height of a tap target, including its hit padding.
    qreal targetMillimetres = 12;
    qreal textContrast = 4.5;
    qreal controlContrast = 3;
    /// If this is true, elided text is a defect only when nothing but the ellipsis is left.
    bool allowsElision = true;
    /// Return true from this function to tolerate a defect, which is then not reported.
    std::function<bool(const Defect &)> accepts{};
};

/// Returns the defects of the screen as it is drawn now, so settle the stage first. It skips nodes
/// behind a modal, and does not check the contrast of nodes that are disabled, covered or scrolled
/// out of view.
TACTUS_EXPORT std::vector<Defect> audit(Stage &stage, const AuditRules &rules = {});
/// Settles the stage and audits it. If there are defects, it fails the test with a list of them and
/// a screenshot.
TACTUS_EXPORT void expectAccessible(Stage &stage, const AuditRules &rules = {},
                                    Caller caller = Caller());

} // namespace tactus::test
