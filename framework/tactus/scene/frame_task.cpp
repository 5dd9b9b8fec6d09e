#include <tactus/scene/frame_task.h>

#include <tactus/scene/scene_private.h>

namespace tactus {
namespace {

/// All scenes share one list, because a node may schedule work before it is in any scene.
std::vector<FrameTask *> scheduledTasks;

} // namespace

void FrameTask::schedule(std::function<void()> work)
{
    if (!std::exchange(m_work, std::move(work)))
        scheduledTasks.push_back(this);
    if (m_node.isActive())
        ScenePrivate::of(*m_node.scene()).reportChange(false);
}

void FrameTask::cancel()
{
    if (std::exchange(m_work, nullptr))
        std::erase(scheduledTasks, this);
}

FrameTask *FrameTask::next(const Scene &scene, Phase phase)
{
    const auto found = std::ranges::find_if(scheduledTasks, [&](const FrameTask *task) {
        return task->m_phase == phase && task->m_node.isActive() && task->m_node.scene() == &scene;
    });
    return found == scheduledTasks.end() ? nullptr : *found;
}

void FrameTask::run()
{
    std::erase(scheduledTasks, this);
    callGuarded("A frame task", std::exchange(m_work, nullptr));
}

} // namespace tactus
