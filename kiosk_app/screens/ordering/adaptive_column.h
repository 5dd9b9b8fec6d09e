#pragma once

#include <tactus/layout/linear_layout.h>

namespace kiosk {

/// A column that changes its layout with the room that it gets.
class AdaptiveColumn : public tactus::Column {
protected:
    explicit AdaptiveColumn(tactus::Spacing gap = tactus::Space::None) : Column(gap) { }

    /// `room` is its size over the text scale, so larger text counts as a smaller screen.
    virtual void adaptTo(QSizeF room) = 0;

private:
    void arrange() final
    {
        adaptTo(rect().size() / styleSheet().environment().textScale);
        Column::arrange();
    }
};

} // namespace kiosk
