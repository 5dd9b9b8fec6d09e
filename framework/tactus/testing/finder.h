#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/node.h>
#include <tactus/testing/failure.h>

namespace tactus::test {

/// Describes nodes, which are looked for each time it is used.
class TACTUS_EXPORT Finder {
public:
    /// `description` completes "There is no node ...".
    Finder(QString description, std::function<bool(const Node &)> matches);

    /// Only what lies below a node that `ancestor` describes.
    Finder within(const Finder &ancestor) const;
    /// One of several matches, counted from 0 in the order of the tree.
    Finder nth(int index) const;

    const QString &description() const { return m_description; }
    /// The active matches, in the order of the tree.
    std::vector<Node *> all(Scene &scene) const { return matchesIn(scene, true); }
    /// The only active match; or of several, the only one that a finger can reach; or with none,
    /// the first hidden one. Otherwise the test fails.
    Node &one(Scene &scene, Caller caller = Caller()) const;

private:
    std::vector<Node *> matchesIn(Scene &scene, bool mustBeActive) const;

    QString m_description;
    std::function<bool(const Node &)> m_matches;
    std::optional<int> m_index;
};

/// By `Props::name`.
TACTUS_EXPORT Finder byName(const QString &name);
/// The innermost nodes that draw exactly this text, or have it as their accessible name.
TACTUS_EXPORT Finder byText(const QString &text);
TACTUS_EXPORT Finder byRole(QAccessible::Role role);
TACTUS_EXPORT Finder byRole(QAccessible::Role role, const QString &accessibleName);
/// `type` is for messages.
TACTUS_EXPORT Finder byType(const std::type_info &type, std::function<bool(const Node &)> isOfType);

template <std::derived_from<Node> T>
Finder byType()
{
    return byType(typeid(T),
                  [](const Node &node) { return dynamic_cast<const T *>(&node) != nullptr; });
}

} // namespace tactus::test
