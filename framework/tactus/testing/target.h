#pragma once

#include <tactus/scene/node.h>

#include <variant>

namespace tactus::test {

/// Where a gesture goes: a point of the scene, the middle of a node, or that of a named node.
class Target {
public:
    Target(qreal x, qreal y) : m_where(QPointF(x, y)) { }
    Target(QPointF point) : m_where(point) { }
    Target(const Node &node) : m_where(&node) { }
    Target(const QString &name) : m_where(name) { }
    Target(const char *name) : m_where(QString::fromUtf8(name)) { }

    QPointF resolve(Scene &scene) const;

private:
    std::variant<QPointF, const Node *, QString> m_where;
};

/// The active node of that name, or else an inactive one. Throws if there is none.
Node &findNode(Scene &scene, const QString &name);

} // namespace tactus::test
