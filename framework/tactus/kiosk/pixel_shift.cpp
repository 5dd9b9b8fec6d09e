#include <tactus/kiosk/pixel_shift.h>

namespace tactus {
namespace {

/// How far the page is stretched past the window's edge. Its centre moves by half of that.
constexpr qreal kOverhang = 6;
/// The page cycles through the eight neighbouring positions and the centre.
constexpr std::array<QPoint, 9> kDirections{
    {{1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}, {0, 0}}};

} // namespace

void PixelShift::start(Node &page, Duration interval)
{
    stop();
    if (interval == Duration())
        return;
    m_timer.startRepeating(interval, interval, [this, shifted = QPointer(&page)] {
        const QPoint way = kDirections[m_step++ % kDirections.size()];
        const auto inset = [](bool overhangs) { return overhangs ? -kOverhang : 0; };
        if (shifted) {
            shifted->setAnchors(Anchors::fill(
                {inset(way.x() < 0), inset(way.y() < 0), inset(way.x() > 0), inset(way.y() > 0)}));
        }
    });
}

} // namespace tactus
