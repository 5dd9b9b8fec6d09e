#pragma once

#include <tactus/events/event.h>

namespace tactus {

/// Where the arrow keys take the selection from a widget. Tab follows the order of the tree.
struct Navigation {
    enum class Mode : quint8 {
        None, ///< Neither keys nor a press ever select it.
        Horizontal,
        Vertical,
        Automatic, ///< An arrow leads to the nearest widget that lies that way.
        Explicit, ///< An arrow follows one of the four links below.
    };

    Mode mode = Mode::Automatic;
    bool wraps =
        false; ///< If true, Horizontal and Vertical go on from the last widget to the first.
    QPointer<Node> left{};
    QPointer<Node> right{};
    QPointer<Node> up{};
    QPointer<Node> down{};
};

} // namespace tactus
