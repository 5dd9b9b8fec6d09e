#pragma once

#include <tactus/core/export.h>
#include <tactus/testing/stage.h>

namespace tactus::test {

/// Plays a recording to its end. `path` is relative to the caller's source file. Recordings leave
/// out passwords and PINs, so `enterSecret` is called to enter each one.
TACTUS_EXPORT void replay(Stage &stage, const QString &path,
                          const std::function<void()> &enterSecret = {}, Caller caller = Caller());

} // namespace tactus::test
