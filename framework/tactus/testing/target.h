#pragma once

#include <tactus/core/export.h>
#include <tactus/testing/finder.h>

#include <variant>

namespace tactus::test {

/// The place where a gesture happens: a point of the scene, or the centre of a node. You can give
/// the node itself, its name, or a Finder. A target remembers its source line for failure messages.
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
    /// Like `resolve`, but fails the test if a press would not reach the node, because it is
    /// hidden, clipped, off screen, covered or disabled.
    QPointF reach(Scene &scene) const;

private:
    friend Target unchecked(Target target);

    const Node &node(Scene &scene) const;

    std::variant<QPointF, const Node *, Finder> m_where;
    Caller m_caller;
    bool m_isChecked = true;
};

/// Turns off the check that a target can be reached, so that a test can deliberately press a
/// covered or disabled node: `stage.tap(unchecked("pay"))`.
TACTUS_EXPORT Target unchecked(Target target);

} // namespace tactus::test
