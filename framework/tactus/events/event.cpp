#include <tactus/events/event.h>

namespace tactus {

const char *nameOf(EventType type)
{
    static constexpr std::array kNames{"enter", "exit",     "pointerMove",    "down",   "up",
                                       "click", "initDrag", "beginDrag",      "drag",   "endDrag",
                                       "drop",  "scroll",   "updateSelected", "select", "deselect",
                                       "move",  "submit",   "cancel",         "key"};
    return kNames[size_t(type)];
}

const char *nameOf(Direction direction)
{
    static constexpr std::array kNames{"left", "right", "up", "down", "next", "previous"};
    return kNames[size_t(direction)];
}

QPointF stepOf(Direction arrow)
{
    static constexpr std::array<QPointF, 4> kSteps{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    return kSteps.at(size_t(arrow));
}

} // namespace tactus
