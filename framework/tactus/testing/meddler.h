#pragma once

#include <tactus/scene/scene.h>

namespace tactus::test {

/// Simulates application code that runs at an awkward moment, by setting values and removing nodes
/// during input.
class Meddler : public QObject {
public:
    /// The number of kinds of removal: four ways to remove a node, at each of three levels of the
    /// tree.
    static constexpr int kRemovals = 12;

    Meddler(Scene &scene, std::function<bool(const Node &)> mayRemove);
    ~Meddler() override { finishDeleteLater(); }

    static QString describeRemoval(int removal);

    /// Sets the value of the innermost built-in control at `point`. `value` runs from 0 to 99.
    void setValueAt(QPointF point, int value);
    void removeAt(QPointF point, int removal);
    void removeInNextSignal(QPointF point, int removal);
    /// Deletes the nodes that `deleteLater` was called on, as the event loop would.
    void finishDeleteLater();
    /// While paused, no signal leads to a removal.
    void setPaused(bool paused);

private:
    Node *victimAt(QPointF point, int removal) const;
    void remove(Node &node, int removal);

    Scene &m_scene;
    std::function<bool(const Node &)> m_mayRemove;
    bool m_hasDeletedLater = false;
};

} // namespace tactus::test
