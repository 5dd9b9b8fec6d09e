#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/scrolling/gesture.h>

#include <QLineF>

namespace tactus {

/// Two fingers on a node that spread, turn or move together. A third does nothing, and a finger on
/// its own is left to whatever scrolls around the node.
class TACTUS_EXPORT Pinch final : public Gesture {
    Q_OBJECT

public:
    /// What the fingers have done since the pinch started. Points are in the scene.
    struct Change {
        qreal scale = 1;
        qreal rotation = 0; ///< Clockwise, in degrees.
        QPointF translation{};
        QPointF center{}; ///< Between the fingers now.
    };

    static Pinch &of(Node &node) { return attachedTo<Pinch>(node); }

signals:
    void started();
    void changed(const tactus::Pinch::Change &change);
    /// Once for each start. If the finger that lifts has never moved, not until the other does.
    void finished(bool cancelled);

private:
    friend class Gesture;
    using Gesture::Gesture;

    /// The finger's state, or null unless it is down and this node has the claim to its drag.
    const PointerEvent *finger(int id) const;
    bool isPinching(int id) const;
    void start(const PointerEvent &moved);
    void finish(bool cancelled);

    DragBid bidForDrag(const PointerEvent &event) const override;
    void onInitDrag(PointerEvent &event) override;
    void onDrag(PointerEvent &event) override;
    void onEndDrag(PointerEvent &event) override;
    void onDragLost() override;

    std::vector<int> m_fingers; // Their ids, in the order of landing. The first two pinch.
    std::optional<QLineF> m_start;
    qreal m_rotation = 0;
};

} // namespace tactus
