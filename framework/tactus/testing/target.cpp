#include <tactus/testing/target.h>

#include <tactus/scene/scene.h>

namespace tactus::test {
namespace {

Node *findBelow(const Node &parent, const QString &name, bool mustBeActive)
{
    for (Node *child : parent.childNodes()) {
        if (mustBeActive && !child->isActive())
            continue;
        if (child->objectName() == name)
            return child;
        if (Node *found = findBelow(*child, name, mustBeActive))
            return found;
    }
    return nullptr;
}

} // namespace

QPointF Target::resolve(Scene &scene) const
{
    if (const auto *point = std::get_if<QPointF>(&m_where))
        return *point;
    scene.sync();
    const auto *name = std::get_if<QString>(&m_where);
    const Node &node = name ? findNode(scene, *name) : *std::get<const Node *>(m_where);
    return node.mapToScene(node.rect().center());
}

Node &findNode(Scene &scene, const QString &name)
{
    scene.sync();
    for (const bool mustBeActive : {true, false}) {
        if (Node *found = findBelow(scene.root(), name, mustBeActive))
            return *found;
    }
    throw std::runtime_error("There is no node named \"" + name.toStdString() + "\".");
}

} // namespace tactus::test
