#include <tactus/desktop/facts.h>

#include <tactus/scene/node_report.h>
#include <tactus/widgets/selectable.h>
#include <tactus/widgets/text_entry/text_field.h>

#include <QMetaEnum>
#include <QMetaProperty>

namespace tactus::inspection {
namespace {

QString pointText(QPointF point)
{
    return QString("%1, %2").arg(qRound(point.x())).arg(qRound(point.y()));
}

QString namesOfSet(std::initializer_list<std::pair<bool, const char *>> flags)
{
    QStringList names;
    for (const auto &[isSet, name] : flags) {
        if (isSet)
            names.append(name);
    }
    return names.join(", ");
}

QString handlersOf(const Node &node)
{
    QStringList names;
    for (int type = 0; type <= int(EventType::Key); ++type) {
        if (node.handlerMask() & maskOf(EventType(type)))
            names.append(nameOf(EventType(type)));
    }
    return names.join(", ");
}

QString stateOf(const Node &node)
{
    const auto *control = qobject_cast<const Selectable *>(&node);
    const QAccessible::State state = node.semantics().state;
    return namesOfSet({{bool(state.disabled), "disabled"},
                       {bool(state.checked), "checked"},
                       {control && control->isPressed(), "pressed"},
                       {control && control->isSelected(), "selected"},
                       {control && control->state() == State::Highlighted, "hovered"}});
}

/// Adds a row for each Q_PROPERTY that can be shown as text, those of the node's own class first.
void addQtProperties(const Node &node, Rows &rows)
{
    const auto *field = qobject_cast<const TextField *>(&node);
    const bool isSecret = field && field->purpose() == TextField::Purpose::Password;
    const QMetaObject &type = *node.metaObject();
    for (int index = type.propertyCount() - 1; index >= QObject::staticMetaObject.propertyCount();
         --index) {
        const QMetaProperty property = type.property(index);
        const QByteArray name = property.name();
        const QVariant value = property.read(&node);
        if (!value.canConvert<QString>() || (isSecret && name == "text"))
            continue;
        rows.push_back({{QString(name), value.toString()},
                        const_cast<Node *>(&node),
                        property.isWritable() ? name : QByteArray()});
    }
}

/// Explains why a node that lies at `point` was not hit.
QString whyPassedOver(const Node &node, QPointF point)
{
    if (QString reason = node_report::whyOutOfSight(node, point); !reason.isEmpty())
        return reason;
    if (!node.isHitTarget())
        return "it is not a target";
    for (const Node *above = node.parentNode(); above; above = above->parentNode()) {
        if (above->shieldsChildren())
            return "it is shielded by " + node_report::describe(*above);
    }
    if (!node.groupsAllow(&Group::blocksRaycasts))
        return node_report::kGroupLetsThrough;
    return "the point is outside its shape";
}

} // namespace

QString labelOf(const Node *node)
{
    if (!node)
        return "none";
    const QString name = node->objectName().isEmpty() ? node->semantics().name : node->objectName();
    return node_report::typeName(typeid(*node))
        + (name.isEmpty() ? QString() : " \"" + name.simplified() + '"');
}

QString textOf(const QRectF &rect)
{
    return QString("%1 × %2 at %3")
        .arg(qRound(rect.width()))
        .arg(qRound(rect.height()))
        .arg(pointText(rect.topLeft()));
}

QString pointerName(int id)
{
    static constexpr std::array kButtons{"mouse", "right button", "middle button"};
    return id < 0 && id >= -std::ssize(kButtons) ? QString(kButtons.at(-1 - id))
                                                 : QString("finger %1").arg(id);
}

Rows propertiesOf(const Node &node, bool withState)
{
    Rows rows;
    const auto add = [&rows](const char *name, const QString &value) {
        if (!value.isEmpty())
            rows.push_back({{name, value}});
    };
    const Semantics semantics = node.semantics();
    const Group &group = node.group();
    add("Type", node_report::typeName(typeid(node)));
    add("Name", node.objectName());
    add("In its parent", textOf(node.geometry()));
    add("In the scene", textOf(node.sceneRect()));
    if (node.isHitTarget())
        add("Target", textOf(node.sceneTransform().mapRect(node.hitRect())));
    if (!node.contentOffset().isNull())
        add("Content offset", pointText(node.contentOffset()));
    add("Flags",
        namesOfSet({{node.isActive(), "active"},
                    {!node.isVisible(), "hidden"},
                    {node.isInFlow(), "in flow"},
                    {node.isTransformed(), "transformed"},
                    {node.clips(), "clips"},
                    {node.shieldsChildren(), "shields children"}}));
    add("Group",
        namesOfSet({{!group.interactable, "disables"},
                    {!group.blocksRaycasts, "lets pointers through"},
                    {group.ignoreParentGroups, "ignores parent groups"},
                    {group.keepsSelection, "keeps selection"},
                    {group.containsNavigation, "contains navigation"}}));
    add("Handlers", handlersOf(node));
    if (semantics.role != QAccessible::NoRole)
        add("Role", QMetaEnum::fromType<QAccessible::Role>().valueToKey(semantics.role));
    add("Accessible name", semantics.name);
    add("Value", semantics.value);
    if (withState)
        add("State", stateOf(node));
    addQtProperties(node, rows);
    return rows;
}

void setPropertyFromText(Node &node, const QByteArray &name, const QString &text)
{
    QVariant value = text;
    if (value.convert(node.property(name).metaType()))
        node.setProperty(name, value);
}

Rows claimsOf(const EventSystem &events)
{
    Rows rows;
    if (!events.activeModule())
        return rows;
    for (const auto &pointer : events.activeModule()->pointers()) {
        const PointerEvent &data = pointer->data();
        if (data.button != PointerButton::Left && !pointer->isPressed())
            continue;
        rows.push_back({{pointerName(data.id), labelOf(data.hit.node), labelOf(data.pressTarget),
                         labelOf(data.clickTarget), labelOf(data.dragTarget),
                         namesOfSet({{pointer->isPressed(), "down"},
                                     {data.canClick, "can click"},
                                     {data.dragging, "dragging"},
                                     {data.isBounce, "bounce"}})},
                        data.hit.node});
    }
    return rows;
}

Rows explainPoint(EventSystem &events, QPointF point)
{
    Rows rows;
    const std::vector<Hit> hits = events.raycastAll(point);
    for (const Hit &hit : hits) {
        const QString verdict = rows.empty()
            ? "it takes the press"
            : "it is behind " + node_report::describe(*hits.front().node);
        rows.push_back({{QString::number(rows.size() + 1), labelOf(hit.node), verdict}, hit.node});
    }

    std::vector<Node *> others = node_report::nodesBelow(events.scene().root());
    std::erase_if(others, [&](const Node *node) {
        return !(node->rect() | node->hitRect()).contains(node->mapFromScene(point))
            || std::ranges::any_of(hits, [node](const Hit &hit) { return hit.node == node; });
    });
    // List the nodes from front to back, with hit targets first, since the developer most likely
    // expected one of those to be hit.
    std::ranges::reverse(others);
    std::stable_partition(others.begin(), others.end(), std::mem_fn(&Node::isHitTarget));
    for (Node *node : others)
        rows.push_back({{QString(), labelOf(node), whyPassedOver(*node, point)}, node});
    return rows;
}

} // namespace tactus::inspection
