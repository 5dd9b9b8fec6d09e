#pragma once

#include <tactus/paint/gradient.h>
#include <tactus/theme/theme_value.h>

namespace tactus {

/// Reads "linear-gradient(...)" or "radial-gradient(...)". Returns nothing for any other value, and
/// throws detail::Error for a gradient with a mistake.
std::optional<Gradient> readGradient(const ThemeValue &value);

} // namespace tactus
