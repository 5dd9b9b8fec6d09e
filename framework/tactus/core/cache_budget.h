#pragma once

#include <tactus/core/export.h>

#include <QtGlobal>

namespace tactus {

/// Limits the memory that all of Tactus's caches use together, and trims them to it at once. They
/// hold scaled and decoded pictures, QPainter surfaces, vector shapes, glyphs and text layouts.
///
/// The default is 96 MB. Any budget gives the same pixels, but one that cannot hold what is on
/// screen makes each frame draw it afresh. Call these functions on the GUI thread.
TACTUS_EXPORT void setCacheBudget(qsizetype bytes);
TACTUS_EXPORT qsizetype cacheBudget();
/// Returns how much of the budget is in use.
TACTUS_EXPORT qsizetype cachedBytes();

} // namespace tactus
