#pragma once

#include <tactus/events/event.h>

namespace tactus {

class Selectable;

/// Where the arrow keys take the selection from a widget. Tab follows the order of the tree.
struct Navigation {
    enum class Mode : quint8 {
        None, ///< Neither keys nor a press ever select it.
        Horizontal,
        Vertical,
        Automatic, ///< To the nearest widget that lies that way.
        Explicit, ///< Along the four links.
    };

    Mode mode = Mode::Automatic;
    bool wraps = false; ///< Horizontal and Vertical: from the last widget to the farthest behind.
    QPointer<Node> left{};
    QPointer<Node> right{};
    QPointer<Node> up{};
    QPointer<Node> down{};
};

/// Where a move from `from` leads, if anywhere. Unless a link says so, never out of a group that
/// contains navigation.
Node *findNeighbour(const Selectable &from, Direction direction);

/// The widgets within `root` that keys can select, in Tab order.
std::vector<Selectable *> navigableWidgets(const Node &root);

/// The frontmost active group that contains navigation, or else the scene's root.
Node &frontNavigationScope(const Scene &scene);

} // namespace tactus
