#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/scrolling/gesture.h>
#include <tactus/widgets/scrolling/velocity_tracker.h>

namespace tactus {

/// A stroke of one finger that goes far or fast enough. Directions and distances are the scene's,
/// whichever way the layout runs.
class TACTUS_EXPORT Swipe final : public Gesture {
    Q_OBJECT

public:
    static Swipe &of(Node &node) { return attachedTo<Swipe>(node); }

    /// Horizontal, unless this is set. Other drags go to whatever lies around the node.
    void setOrientations(Qt::Orientations orientations) { m_orientations = orientations; }
    /// How far a slow stroke has to go.
    void setDistance(Length distance) { m_distance = distance; }

signals:
    /// From where the stroke began, along its axis. Followed by one of the other two.
    void moved(QPointF travel);
    void swiped(tactus::Direction direction);
    /// It fell short, turned back, or was interrupted.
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
