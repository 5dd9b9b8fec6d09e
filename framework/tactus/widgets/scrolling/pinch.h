#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/scrolling/gesture.h>

#include <QLineF>

namespace tactus {

/// Recognises two fingers that spread, rotate or move together on a node. A third finger is
/// ignored, and a single finger is left to any enclosing scroller.
class TACTUS_EXPORT Pinch final : public Gesture {
    Q_OBJECT

public:
    /// What the fingers have done since the pinch started. Points are in the scene.
    struct Change {
        qreal scale = 1;
        qreal rotation = 0; ///< The clockwise rotation, in degrees.
        QPointF translation{};
        QPointF center{}; ///< The point midway between the fingers.
    };

    static Pinch &of(Node &node) { return attachedTo<Pinch>(node); }

signals:
    void started();
    void changed(const tactus::Pinch::Change &change);
    /// Emitted once for each `started`. If the first finger to lift has never moved, the signal
    /// waits until the other finger moves or lifts.
    void finished(bool cancelled);

private:
    friend class Gesture;
    using Gesture::Gesture;

    /// Returns the finger's state, or null unless the finger is down and this node is its drag
    /// target.
    const PointerEvent *finger(int id) const;
    bool isPinching(int id) const;
    void start(const PointerEvent &moved);
    void finish(bool cancelled);

    DragBid bidForDrag(const PointerEvent &event) const override;
    void onInitDrag(PointerEvent &event) override;
    void onDrag(PointerEvent &event) override;
    void onEndDrag(PointerEvent &event) override;
    void onDragLost() override;

    // The ids of the fingers, in the order in which they landed. The first two make the pinch.
    std::vector<int> m_fingers;
    std::optional<QLineF> m_start;
    qreal m_rotation = 0;
};

} // namespace tactus
