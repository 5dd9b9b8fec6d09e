#include <tactus/scene/node_report.h>

#include <tactus/scene/scene.h>

#if __has_include(<cxxabi.h>)
#include <cxxabi.h>
#endif

namespace tactus::node_report {
namespace {

void appendNodesBelow(const Node &parent, std::vector<Node *> &nodes)
{
    for (Node *child : parent.allChildNodes()) {
        nodes.push_back(child);
        appendNodesBelow(*child, nodes);
    }
}

} // namespace

std::vector<Node *> nodesBelow(const Node &root)
{
    std::vector<Node *> nodes;
    appendNodesBelow(root, nodes);
    return nodes;
}

QString typeName(const std::type_info &type)
{
#if __has_include(<cxxabi.h>)
    const std::unique_ptr<char, void (*)(void *)> name(
        abi::__cxa_demangle(type.name(), nullptr, nullptr, nullptr), std::free);
    return QString::fromUtf8(name.get()).section("::", -1);
#else
    return QString::fromUtf8(type.name()).section("::", -1);
#endif
}

QString describe(const Node &node)
{
    const QString name = node.objectName().isEmpty() ? node.semantics().name : node.objectName();
    const QPoint at = middleOf(node).toPoint();
    return typeName(typeid(node)) + (name.isEmpty() ? QString() : " \"" + name + '"')
        + QStringLiteral(" at (%1, %2)").arg(at.x()).arg(at.y());
}

QPointF middleOf(const Node &node)
{
    const QRectF area = node.rect();
    QPointF best = area.center();
    if (!node.isHitAt(best)) {
        constexpr int kSteps = 32;
        qreal least = kUnbounded;
        for (int i = 0; i < kSteps * kSteps; ++i) {
            const int row = i / kSteps;
            const int column = i % kSteps;
            const QPointF point(area.width() * (column + 0.5) / kSteps,
                                area.height() * (row + 0.5) / kSteps);
            const qreal distance = (point - area.center()).manhattanLength();
            if (distance < least && node.isHitAt(point)) {
                least = distance;
                best = point;
            }
        }
    }
    return node.mapToScene(best);
}

QString whyOutOfSight(const Node &node, QPointF point)
{
    for (const Node *above = &node; above; above = above->parentNode()) {
        if (!above->isVisible())
            return above == &node ? "it is hidden" : "it is hidden with " + describe(*above);
    }
    if (node.rect().isEmpty())
        return "it has no size";
    for (const Node *above = node.parentNode(); above; above = above->parentNode()) {
        if (above->clips() && !above->rect().contains(above->mapFromScene(point)))
            return "it is clipped by " + describe(*above);
    }
    return node.scene()->root().rect().contains(point) ? "" : "it is off screen";
}

} // namespace tactus::node_report
