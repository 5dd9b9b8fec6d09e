#pragma once

#include <QtGlobal>

namespace tactus {

/// Says how far the scene is rotated clockwise in the frame buffer. Coordinates before that
/// rotation are called upright, and coordinates after it are called turned.
enum class Rotation : quint8 { None, Quarter, Half, ThreeQuarters };

} // namespace tactus
