#pragma once

#include <tactus/core/export.h>
#include <tactus/testing/stage.h>

namespace tactus::test {

/// How far a screenshot may differ from its reference. The defaults allow for rounding differences
/// between processors and FreeType versions, but not for a change of shape.
struct Tolerance {
    /// A pixel counts as different if a channel (0 to 255) differs by more than this.
    int level = 16;
    int pixels = 4; ///< The number of pixels that may be different.
};

/// Fails the test unless the screen matches the PNG file `reference`, which is relative to the
/// caller's source file. On failure, it saves the screen and a picture of the difference. With
/// TACTUS_UPDATE_SCREENSHOTS=1, it writes a missing or different reference instead of failing.
TACTUS_EXPORT void expectScreenshot(Stage &stage, const QString &reference,
                                    Tolerance tolerance = {}, Caller caller = Caller());

} // namespace tactus::test
