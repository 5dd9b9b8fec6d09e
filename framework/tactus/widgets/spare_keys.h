// How pages and pads get keys while nothing is selected. Not part of the API.
#pragma once

#include <tactus/events/handlers.h>
#include <tactus/scene/scene.h>
#include <tactus/widgets/navigation.h>

namespace tactus {

/// Offers a node the keys that nothing else has used, unless it lies behind a dialog.
class SpareKeys final : public KeyHandler {
public:
    /// `node` has to be in a scene. `take` may delete this object.
    SpareKeys(const Node &node, std::function<void(KeyEvent &)> take)
        : KeyHandler(&node.scene()->root()), m_node(node), m_take(std::move(take))
    {
    }

private:
    void onKey(KeyEvent &event) override
    {
        if (event.used || !frontNavigationScope(*m_node.scene()).contains(&m_node))
            return;
        const auto take = m_take;
        take(event);
    }

    const Node &m_node;
    std::function<void(KeyEvent &)> m_take;
};

} // namespace tactus
