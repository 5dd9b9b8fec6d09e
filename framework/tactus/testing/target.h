#pragma once

#include <tactus/core/export.h>
#include <tactus/testing/finder.h>

#include <variant>

namespace tactus::test {

/// Where a gesture goes: a point of the scene, or the middle of a node, which may be given by its
/// name or by a finder. It remembers the line that it was written on, for failures.
class TACTUS_EXPORT Target {
public:
    Target(qreal x, qreal y, Caller caller = Caller()) : Target(QPointF(x, y), caller) { }
    Target(QPointF point, Caller caller = Caller()) : m_where(point), m_caller(caller) { }
    Target(const Node &node, Caller caller = Caller()) : m_where(&node), m_caller(caller) { }
    Target(Finder finder, Caller caller = Caller());
    Target(const QString &name, Caller caller = Caller());
    Target(const char *name, Caller caller = Caller());

    Caller caller() const { return m_caller; }
    QPointF resolve(Scene &scene) const;
    /// The same, but fails the test if a press there would not get to the node: it is hidden,
    /// clipped, off screen, covered or disabled.
    QPointF reach(Scene &scene) const;

private:
    friend Target unchecked(Target target);

    const Node &node(Scene &scene) const;

    std::variant<QPointF, const Node *, Finder> m_where;
    Caller m_caller;
    bool m_isChecked = true;
};

/// For pressing on purpose where a node cannot be reached: `stage.tap(unchecked("pay"))`.
TACTUS_EXPORT Target unchecked(Target target);

} // namespace tactus::test
