#pragma once

#include <tactus/core/export.h>

#include <functional>

namespace tactus {

class Node;
class Scene;

/// The points in a frame at which work that had to wait is done. A frame goes through input,
/// `AfterInput`, layout, `AfterLayout` and painting, in that order.
enum class Phase : quint8 {
    /// The queued input has been handled. Use this to change pages or open things after a tap.
    AfterInput,
    /// Every geometry is current, and nothing is painted yet. Use this for work that needs to know
    /// where nodes are. If the work moves anything, layout runs again within the same frame.
    AfterLayout,
};

/// Work that a node puts off until a phase of the next frame. It waits while the node is inactive.
class TACTUS_EXPORT FrameTask {
public:
    /// `node` has to outlive the task, as it does if the task is one of its members.
    FrameTask(const Node &node, Phase phase) : m_node(node), m_phase(phase) { }
    ~FrameTask() { cancel(); }
    Q_DISABLE_COPY_MOVE(FrameTask)

    /// Runs `work` once, in place of any work that this task is still waiting to run.
    void schedule(std::function<void()> work);
    void cancel();
    bool isScheduled() const { return m_work != nullptr; }

private:
    friend class ScenePrivate;

    /// The task that has waited longest among those that can run now, or null.
    static FrameTask *next(const Scene &scene, Phase phase);
    void run();

    const Node &m_node;
    Phase m_phase;
    std::function<void()> m_work;
};

} // namespace tactus
