// Checks a screen for what keeps people from reading or using it.
#pragma once

#include <tactus/core/export.h>
#include <tactus/testing/stage.h>

namespace tactus::test {

struct Defect {
    enum class Kind : quint8 {
        SmallTarget,
        TextContrast,
        ControlContrast, ///< Of an icon, or of what shows where a control is.
        ClippedText,
        ElidedText,
        OverlappingText,
        MissingName,
        Unreachable, ///< By keys.
    };

    Kind kind;
    QPointer<Node> node;
    QString message; ///< Names the node, and what was measured.
};

struct AuditRules {
    qreal targetMillimetres = 12; ///< Each way, with the hit padding.
    qreal textContrast = 4.5;
    qreal controlContrast = 3;
    /// If so, elided text is a defect only when nothing but the ellipsis is left.
    bool allowsElision = true;
    /// Returns true for a defect that is accepted.
    std::function<bool(const Defect &)> accepts{};
};

/// Judges the screen as it is drawn now, so settle it first. It leaves out what is behind a modal,
/// and the contrast of what is disabled, covered or scrolled out of view.
TACTUS_EXPORT std::vector<Defect> audit(Stage &stage, const AuditRules &rules = {});
/// Settles the screen, and fails the test with a list of its defects and a screenshot.
TACTUS_EXPORT void expectAccessible(Stage &stage, const AuditRules &rules = {},
                                    Caller caller = Caller());

} // namespace tactus::test
