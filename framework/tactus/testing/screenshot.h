#pragma once

#include <tactus/core/export.h>
#include <tactus/testing/stage.h>

namespace tactus::test {

/// Allows for the rounding of other processors and FreeType versions, and for no change of shape.
struct Tolerance {
    int level = 16; ///< A pixel differs if a channel does by more than this, of 255.
    int pixels = 4; ///< So many may differ.
};

/// Fails the test unless the screen looks like the PNG file `reference`, which is relative to the
/// caller's source file; the screen and a picture of the difference are then saved. With
/// TACTUS_UPDATE_SCREENSHOTS=1, writes a reference that is missing or differs.
TACTUS_EXPORT void expectScreenshot(Stage &stage, const QString &reference,
                                    Tolerance tolerance = {}, Caller caller = Caller());

} // namespace tactus::test
