#include <tactus/testing/finder.h>

#include <tactus/testing/diagnosis.h>

#include <QMetaEnum>

namespace tactus::test {
namespace {

bool saysOrHolds(const Node &node, const QString &text);

bool holds(const Node &node, const QString &text)
{
    return std::ranges::any_of(node.allChildNodes(), [&](const Node *child) {
        return child->isVisible() && saysOrHolds(*child, text);
    });
}

bool says(const Node &node, const QString &text)
{
    return node.semantics().name == text
        || std::ranges::any_of(node.drawing(), [&](const Shape &shape) {
               const auto *words = std::get_if<Shape::Words>(&shape.content);
               return words && !isIcon(*words) && words->layout.text() == text;
           });
}

bool saysOrHolds(const Node &node, const QString &text)
{
    return says(node, text) || holds(node, text);
}

QString roleName(QAccessible::Role role)
{
    return QString::fromLatin1(QMetaEnum::fromType<QAccessible::Role>().valueToKey(role));
}

} // namespace

Finder::Finder(QString description, std::function<bool(const Node &)> matches)
    : m_description(std::move(description)), m_matches(std::move(matches))
{
}

Finder Finder::within(const Finder &ancestor) const
{
    Finder narrowed = *this;
    narrowed.m_description += QStringLiteral(" within one ") + ancestor.m_description;
    narrowed.m_matches = [matches = m_matches, ancestor](const Node &node) {
        return matches(node)
            && std::ranges::any_of(ancestor.all(*node.scene()), [&](const Node *above) {
                   return above->contains(node.parentNode());
               });
    };
    return narrowed;
}

Finder Finder::nth(int index) const
{
    Finder narrowed = *this;
    narrowed.m_description += QStringLiteral(" at index %1").arg(index);
    narrowed.m_index = index;
    return narrowed;
}

std::vector<Node *> Finder::matchesIn(Scene &scene, bool mustBeActive) const
{
    scene.sync();
    std::vector<Node *> found = nodesBelow(scene.root());
    std::erase_if(found, [&](const Node *node) {
        return (mustBeActive && !node->isActive()) || !m_matches(*node);
    });
    if (!m_index)
        return found;
    if (*m_index < 0 || *m_index >= std::ssize(found))
        return {};
    return {found[*m_index]};
}

Node &Finder::one(Scene &scene, Caller caller) const
{
    const std::vector<Node *> active = all(scene);
    if (active.size() == 1)
        return *active.front();
    if (active.empty()) {
        if (const std::vector<Node *> hidden = matchesIn(scene, false); !hidden.empty())
            return *hidden.front();
        failWithPicture(scene, QStringLiteral("There is no node %1.").arg(m_description), caller);
    }

    std::vector<Node *> reachable = active;
    std::erase_if(reachable, [](const Node *node) { return !whyUnreachable(*node).isEmpty(); });
    if (reachable.size() == 1)
        return *reachable.front();
    QStringList first;
    for (const Node *node : std::span(active).first(std::min<size_t>(active.size(), 4)))
        first += describe(*node);
    failWithPicture(scene,
                    QStringLiteral("There are %1 nodes %2, such as %3. Use within() or nth().")
                        .arg(QString::number(active.size()), m_description, first.join(", ")),
                    caller);
}

Finder byName(const QString &name)
{
    return {QStringLiteral("named \"%1\"").arg(name),
            [name](const Node &node) { return node.objectName() == name; }};
}

Finder byText(const QString &text)
{
    return {QStringLiteral("with the text \"%1\"").arg(text),
            [text](const Node &node) { return says(node, text) && !holds(node, text); }};
}

Finder byRole(QAccessible::Role role)
{
    return {QStringLiteral("with the role ") + roleName(role),
            [role](const Node &node) { return node.semantics().role == role; }};
}

Finder byRole(QAccessible::Role role, const QString &accessibleName)
{
    return {
        QStringLiteral("with the role %1 and the name \"%2\"").arg(roleName(role), accessibleName),
        [role, accessibleName](const Node &node) {
            const Semantics meaning = node.semantics();
            return meaning.role == role && meaning.name == accessibleName;
        }};
}

Finder byType(const std::type_info &type, std::function<bool(const Node &)> isOfType)
{
    return {QStringLiteral("of the type ") + typeName(type), std::move(isOfType)};
}

} // namespace tactus::test
