#pragma once

#include <tactus/events/event.h>

namespace tactus {

/// Says where the arrow keys move the selection from a widget. Tab always follows the tree's order.
struct Navigation {
    enum class Mode : quint8 {
        None, ///< The widget is never selected, either by keys or by a press.
        Horizontal,
        Vertical,
        Automatic, ///< An arrow key selects the nearest widget in its direction.
        Explicit, ///< An arrow key follows one of the four links below.
    };

    Mode mode = Mode::Automatic;
    /// If true, the Horizontal and Vertical modes wrap from the last widget to the first.
    bool wraps = false;
    QPointer<Node> left{};
    QPointer<Node> right{};
    QPointer<Node> up{};
    QPointer<Node> down{};

    bool operator==(const Navigation &) const = default;
};

} // namespace tactus
