#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/node.h>
#include <tactus/testing/failure.h>

namespace tactus::test {

/// A query for nodes, such as `byText("Pay")`. It searches the scene again each time it is used.
class TACTUS_EXPORT Finder {
public:
    /// `description` is used in failure messages, where it completes "There is no node ...".
    Finder(QString description, std::function<bool(const Node &)> matches);

    /// Returns a finder that matches only inside a node that `ancestor` matches.
    Finder within(const Finder &ancestor) const;
    /// Returns a finder for one of several matches, counted from 0 in tree order.
    Finder nth(int index) const;

    const QString &description() const { return m_description; }
    /// Returns all active matches, in tree order.
    std::vector<Node *> all(Scene &scene) const { return matchesIn(scene, true); }
    /// Returns the single active match. If there are several, it returns the only one that a finger
    /// can reach. If there is none, it returns the first hidden match. In all other cases the test
    /// fails.
    Node &one(Scene &scene, Caller caller = Caller()) const;

private:
    std::vector<Node *> matchesIn(Scene &scene, bool mustBeActive) const;

    QString m_description;
    std::function<bool(const Node &)> m_matches;
    std::optional<int> m_index;
};

/// Finds nodes by their `Props::name`.
TACTUS_EXPORT Finder byName(const QString &name);
/// Finds the innermost nodes that draw exactly this text, or have it as their accessible name.
TACTUS_EXPORT Finder byText(const QString &text);
TACTUS_EXPORT Finder byRole(QAccessible::Role role);
TACTUS_EXPORT Finder byRole(QAccessible::Role role, const QString &accessibleName);
/// This implements `byType<T>()`. `type` is used only in failure messages.
TACTUS_EXPORT Finder byType(const std::type_info &type, std::function<bool(const Node &)> isOfType);

template <std::derived_from<Node> T>
Finder byType()
{
    return byType(typeid(T),
                  [](const Node &node) { return dynamic_cast<const T *>(&node) != nullptr; });
}

} // namespace tactus::test
