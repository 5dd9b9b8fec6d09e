#pragma once

#include <tactus/layout/linear_layout.h>

namespace kiosk {

/// A column that changes its layout with the room that it gets.
class AdaptiveColumn : public tactus::Column {
protected:
    explicit AdaptiveColumn(tactus::Spacing gap = tactus::Space::None) : Column(gap) { }
};

} // namespace kiosk
