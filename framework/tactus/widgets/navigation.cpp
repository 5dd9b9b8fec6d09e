#include <tactus/widgets/navigation.h>

#include <tactus/scene/scene.h>
#include <tactus/widgets/selectable.h>

namespace tactus {
namespace {

using Mode = Navigation::Mode;

/// In the order of the tree.
template <typename Visit>
void forEachActive(const Node &root, const Visit &visit)
{
    for (Node *child : root.childNodes()) {
        if (child->isActive()) {
            visit(*child);
            forEachActive(*child, visit);
        }
    }
}

bool isNavigable(const Selectable &widget)
{
    return widget.navigation().mode != Mode::None && widget.isInteractable();
}

/// With `also`, even if keys could not select it.
std::vector<Selectable *> widgetsWithin(const Node &root, const Selectable *also)
{
    std::vector<Selectable *> found;
    forEachActive(root, [&](Node &node) {
        auto *widget = qobject_cast<Selectable *>(&node);
        if (widget && (widget == also || isNavigable(*widget)))
            found.push_back(widget);
    });
    return found;
}

Node *nextInOrder(const std::vector<Selectable *> &widgets, const Selectable &from, bool forwards)
{
    const qsizetype count = std::ssize(widgets);
    const qsizetype position = std::ranges::find(widgets, &from) - widgets.begin();
    return count == 0 ? nullptr : widgets[(position + (forwards ? 1 : count - 1)) % count];
}

Node *nearestTowards(const std::vector<Selectable *> &widgets, const Selectable &from,
                     QPointF travel, bool wraps)
{
    const QRectF own = from.sceneRect();
    const QPointF edge =
        own.center() + QPointF(travel.x() * own.width(), travel.y() * own.height()) / 2;
    struct Best {
        Node *node = nullptr;
        qreal score = 0;
    };
    Best ahead;
    Best behind;
    for (Selectable *widget : widgets) {
        const QPointF offset = widget->sceneRect().center() - edge;
        const qreal progress = QPointF::dotProduct(offset, travel);
        const qreal squaredDistance = QPointF::dotProduct(offset, offset);
        Best &best = progress > 0 ? ahead : behind;
        const qreal score = progress > 0 ? progress / squaredDistance : -progress * squaredDistance;
        if (widget != &from && score > best.score)
            best = {widget, score};
    }
    return ahead.node || !wraps ? ahead.node : behind.node;
}

} // namespace

Node *findNeighbour(const Selectable &from, Direction direction)
{
    if (!from.isActive())
        return nullptr;
    from.scene()->sync();
    const Navigation &navigation = from.navigation();
    const auto candidates = [&] {
        const Node *scope = from.parentNode()->nearestGroupWith(&Group::containsNavigation);
        return widgetsWithin(scope ? *scope : from.scene()->root(), &from);
    };
    if (direction == Direction::Next || direction == Direction::Previous)
        return nextInOrder(candidates(), from, direction == Direction::Next);

    const auto way = size_t(direction);
    if (navigation.mode == Mode::Explicit)
        return std::array{navigation.left, navigation.right, navigation.up, navigation.down}[way];

    static constexpr std::array<QPointF, 4> kTravel{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    const Mode ownAxis = kTravel[way].x() != 0 ? Mode::Horizontal : Mode::Vertical;
    if (navigation.mode != Mode::Automatic && navigation.mode != ownAxis)
        return nullptr;
    return nearestTowards(candidates(), from, kTravel[way],
                          navigation.wraps && navigation.mode == ownAxis);
}

std::vector<Selectable *> navigableWidgets(const Node &root)
{
    return widgetsWithin(root, nullptr);
}

Node &frontNavigationScope(const Scene &scene)
{
    Node *front = &scene.root();
    forEachActive(scene.root(), [&](Node &node) {
        if (node.group().containsNavigation)
            front = &node;
    });
    return *front;
}

} // namespace tactus
