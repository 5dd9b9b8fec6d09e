#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/canvas.h>

namespace tactus {

class Raycaster;

/// A node that lies under a point.
struct TACTUS_EXPORT Hit {
    QPointer<Node> node{};
    // Hits are sorted by these five fields in turn. The higher value comes first, except for
    // `distance`, where the lower one does.
    int priority = 0;
    int layer = 0;
    int order = 0;
    int depth = 0; ///< Depth and distance are compared only between hits of one raycaster.
    qreal distance = 0;
    int item = -1; ///< For the raycaster's own use, such as the number of a seat.

    // The event system fills in the rest.
    QPointer<Raycaster> raycaster{};
    int raycasterIndex = 0; ///< Among equal orders, the later raycaster comes first.
    int arrival = 0;

    bool isInFrontOf(const Hit &other) const;
};

/// Finds what lies under a point. Each canvas has one; `EventSystem::addRaycaster` adds more.
class TACTUS_EXPORT Raycaster : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Appends to `hits`, in any order. `point` is in the scene, which is synced.
    virtual void raycast(QPointF point, std::vector<Hit> &hits) = 0;
};

/// Finds the hit targets of a canvas. It is destroyed with the canvas.
class TACTUS_EXPORT CanvasRaycaster final : public Raycaster {
public:
    explicit CanvasRaycaster(Canvas &canvas) : Raycaster(&canvas), m_canvas(canvas) { }

    void raycast(QPointF point, std::vector<Hit> &hits) override;

private:
    Canvas &m_canvas;
    std::vector<Node *> m_targets;
};

} // namespace tactus
