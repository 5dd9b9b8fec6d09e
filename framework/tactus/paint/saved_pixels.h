#pragma once

#include <tactus/paint/surface.h>

#include <array>
#include <vector>

namespace tactus {

/// Remembers what a surface showed within its clips, so that whatever is drawn next can be faded or
/// cut back as a whole. The surface must have the same clips again for `fade` or `roundCorners`.
class SavedPixels {
public:
    explicit SavedPixels(Surface &surface);

    /// Leaves what was drawn since with only this `opacity`.
    void fade(Surface &surface, qreal opacity) const;
    /// Takes back what was drawn since outside the rounded corners of `rect`.
    void roundCorners(Surface &surface, const QRect &rect, int radius) const;

private:
    void forEachPart(Surface &surface, auto change) const;

    std::vector<QRgb> m_pixels;
};

/// Returns the four squares in which a rounded rectangle differs from `rect`. They do not overlap.
std::array<QRect, 4> cornersOf(const QRect &rect, int radius);

/// Calls `draw`, and keeps what it draws out of the rounded corners of `rect`.
void drawRounded(Surface &surface, const QRect &rect, int radius,
                 const std::function<void()> &draw);

} // namespace tactus
