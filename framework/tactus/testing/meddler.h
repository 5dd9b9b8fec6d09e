#pragma once

#include <tactus/scene/scene.h>

namespace tactus::test {

/// Does to a screen what a program may do at a bad moment: it sets values, and removes nodes.
class Meddler : public QObject {
public:
    /// How many removals there are. Each is one of four ways, at one of three levels of the tree.
    static constexpr int kRemovals = 12;

    Meddler(Scene &scene, std::function<bool(const Node &)> mayRemove);
    ~Meddler() override { finishDeleteLater(); }

    static QString describeRemoval(int removal);

    /// Sets the innermost stock control at `point` from `value`, which is from 0 to 99.
    void setValueAt(QPointF point, int value);
    void removeAt(QPointF point, int removal);
    void removeInNextSignal(QPointF point, int removal);
    /// Deletes the nodes that `deleteLater` was called on, as the event loop would.
    void finishDeleteLater();

private:
    Node *victimAt(QPointF point, int removal) const;
    void remove(Node &node, int removal);

    Scene &m_scene;
    std::function<bool(const Node &)> m_mayRemove;
    bool m_hasDeletedLater = false;
};

} // namespace tactus::test
