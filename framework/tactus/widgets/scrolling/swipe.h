#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/scrolling/gesture.h>
#include <tactus/widgets/scrolling/velocity_tracker.h>

namespace tactus {

/// Recognises a one-finger stroke that goes far enough or fast enough. Directions and distances are
/// in scene coordinates, and are not mirrored in a right-to-left layout.
class TACTUS_EXPORT Swipe final : public Gesture {
    Q_OBJECT

public:
    static Swipe &of(Node &node) { return attachedTo<Swipe>(node); }

    /// Sets the axes along which swipes are recognised. The default is horizontal. Drags along
    /// another axis go to enclosing nodes.
    void setOrientations(Qt::Orientations orientations) { m_orientations = orientations; }
    /// Sets how far a slow stroke has to go to count as a swipe. A fast flick can be shorter.
    void setDistance(Length distance) { m_distance = distance; }

signals:
    /// Emitted as the finger moves, with its distance from the start along the stroke's axis. The
    /// stroke ends with either `swiped` or `cancelled`.
    void moved(QPointF travel);
    void swiped(tactus::Direction direction);
    /// Emitted if the stroke was too short, turned back, or was interrupted.
    void cancelled();

private:
    friend class Gesture;
    using Gesture::Gesture;

    bool acceptsDrag(const PointerEvent &event) const override;
    void onBeginDrag(PointerEvent &event) override;
    void onDrag(PointerEvent &event) override;
    void onEndDrag(PointerEvent &event) override;
    void onDragLost() override;

    Qt::Orientations m_orientations = Qt::Horizontal;
    Length m_distance = 25_mm;
    std::optional<int> m_finger;
    Qt::Orientation m_axis = Qt::Horizontal;
    QPointF m_start;
    VelocityTracker m_velocity;
};

} // namespace tactus
