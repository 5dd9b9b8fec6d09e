#include "scenario.h"

#include <tactus/events/event_trigger.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/toggle.h>

using namespace tactus;

namespace {

QPointF pointIn(const QJsonValue &pair)
{
    return {pair[0].toDouble(), pair[1].toDouble()};
}

/// The enumerator whose place in `names` the word has.
template <typename Enum>
Enum named(const QJsonValue &word, const QStringList &names)
{
    return Enum(names.indexOf(word.toString()));
}

bool lists(const QJsonValue &list, const char *word)
{
    return list.toArray().contains(word);
}

} // namespace

Scenario::Scenario(const QJsonObject &description)
{
    m_scene.setViewport({4000, 4000});
    applySettings(description["settings"].toObject());
    QList<QJsonObject> specs;
    for (const QJsonValue canvasSpec : description["canvases"].toArray()) {
        Canvas &canvas = m_scene.addCanvas(canvasSpec["order"].toInt());
        for (const QJsonValue spec : canvasSpec["nodes"].toArray())
            addNode(specs.emplace_back(spec.toObject()), canvas);
    }
    for (const QJsonObject &spec : specs)
        configureWidget(spec);
    m_events.setFirstSelected(m_nodes.value(description["settings"]["firstSelected"].toString()));

    QObject::connect(
        &m_events, &EventSystem::delivering,
        [this](Node *node, EventType type, const Event &event) { logEvent(*node, type, event); });
    update();
}

void Scenario::applySettings(const QJsonObject &settings)
{
    m_events.setDragThreshold(settings["dragThreshold"].toDouble(10));
    m_events.setHoversToParents(settings["hoverToParent"].toBool(true));
    m_events.setNavigationEnabled(settings["navigation"].toBool(true));
    const QJsonObject groups = settings["toggleGroups"].toObject();
    for (const QString &name : groups.keys()) {
        m_toggleGroups[name] = new ToggleGroup(&m_scene);
        m_toggleGroups[name]->setAllowsSwitchOff(groups[name]["allowSwitchOff"].toBool());
    }
}

void Scenario::addNode(const QJsonObject &spec, Node &canvas)
{
    Node &parent = spec.contains("parent") ? *m_nodes[spec["parent"].toString()] : canvas;
    Node &node = makeNode(spec, parent);
    const QJsonValue rect = spec["rect"];
    node.apply({.name = spec["name"].toString(),
                .geometry = QRectF(parent.mapFromScene(pointIn(rect)),
                                   QSizeF(rect[2].toDouble(), rect[3].toDouble())),
                .visible = spec["active"].toBool(true),
                .clips = spec["clip"].toBool()});
    node.setHitTarget(spec["hit"].toBool(true));
    const QJsonValue group = spec["group"];
    node.setGroup({.interactable = group["interactable"].toBool(true),
                   .blocksRaycasts = group["blocksRaycasts"].toBool(true),
                   .ignoreParentGroups = group["ignoreParentGroups"].toBool()});
    m_nodes[node.objectName()] = &node;
    addHandlers(spec, node);
}

Node &Scenario::makeNode(const QJsonObject &spec, Node &parent)
{
    const QString name = spec["name"].toString();
    if (spec["widget"] == "button") {
        return parent.add<Button>().onClick(&m_scene, [this, name, spec] {
            m_log.append("clicked " + name);
            run(spec["on"]["clicked"].toArray());
        });
    }
    if (spec["widget"] != "toggle")
        return parent.add<Node>();
    auto &toggle = parent.add<Toggle>();
    toggle.setChecked(spec["isOn"].toBool());
    toggle.setToggleGroup(m_toggleGroups.value(spec["toggleGroup"].toString()));
    QObject::connect(&toggle, &Toggle::toggled, [this, name](bool on) {
        m_log.append("toggled " + name + (on ? " on" : " off"));
    });
    return toggle;
}

void Scenario::addHandlers(const QJsonObject &spec, Node &node)
{
    using enum EventType;
    quint32 &logged = m_loggedEvents[&node];
    if (spec.contains("widget"))
        logged = maskOf(Enter, Exit, Down, Up, Click, Select, Deselect, Move, Submit);
    for (auto type = Enter; type != Key; type = EventType(int(type) + 1)) {
        if (lists(spec["handles"], nameOf(type))
            || (lists(spec["handles"], "all") && type != PointerMove)) {
            logged |= maskOf(type);
        }
        if (!(logged & maskOf(type)))
            continue;
        const bool waives = type == InitDrag && !spec["useDragThreshold"].toBool(true);
        const QJsonArray operations = spec["on"][nameOf(type)].toArray();
        EventTrigger::of(node).on(type, [this, waives, operations](Event &event) {
            if (waives)
                static_cast<PointerEvent &>(event).useDragThreshold = false;
            run(operations, &event);
        });
    }
}

void Scenario::configureWidget(const QJsonObject &spec)
{
    auto *widget = qobject_cast<Selectable *>(m_nodes[spec["name"].toString()]);
    if (!widget)
        return;
    const auto link = [&](const char *way) { return m_nodes.value(spec["links"][way].toString()); };
    widget->setNavigation(
        {named<Navigation::Mode>(spec["nav"].toString("automatic"),
                                 {"none", "horizontal", "vertical", "automatic", "explicit"}),
         spec["wrap"].toBool(), link("left"), link("right"), link("up"), link("down")});
    widget->setInteractable(spec["interactable"].toBool(true));
    m_widgets.push_back({widget});
}

void Scenario::run(const QJsonArray &operations, Event *event)
{
    for (const QJsonValue operation : operations)
        run(operation.toString().split(u' '), event);
}

void Scenario::run(const QStringList &words, Event *event)
{
    const QString &verb = words[0];
    if (verb == "use" && event)
        event->used = true;
    if (verb == "deselect")
        m_events.select(nullptr);
    Node *node = m_nodes.value(words.value(1));
    if (!node)
        return;

    if (verb == "activate" || verb == "deactivate") {
        node->setVisible(verb == "activate");
    } else if (verb == "destroy") {
        m_nodes.removeIf([node](const auto &entry) { return node->contains(entry.value()); });
        node->destroy();
    } else if (verb == "select") {
        m_events.select(node);
    } else if (verb == "enable" || verb == "disable") {
        qobject_cast<Selectable *>(node)->setInteractable(verb == "enable");
    } else if (verb == "group") {
        Group group = node->group();
        (words[2] == "interactable"         ? group.interactable
             : words[2] == "blocksRaycasts" ? group.blocksRaycasts
                                            : group.ignoreParentGroups) = words[3] == "on";
        node->setGroup(group);
    } else if (verb == "place") {
        place(*node, {words[2].toDouble(), words[3].toDouble()});
    }
}

void Scenario::place(Node &node, QPointF corner)
{
    const QPointF shift = corner - node.mapToScene({});
    node.setGeometry(node.geometry().translated(shift));
    for (Node *child : node.childNodes())
        child->setGeometry(child->geometry().translated(-shift));
}

QJsonArray Scenario::play(const QJsonObject &step)
{
    m_clock.advance(step["t"].toInt() * 1ms - m_clock.now());
    run(step["do"].toArray());
    m_events.setFocused(step["focus"].toBool(m_events.isFocused()));
    m_events.setEnabled(step["enabled"].toBool(m_events.isEnabled()));
    feed(step);
    update();
    logStates();
    return std::exchange(m_log, {});
}

void Scenario::feed(const QJsonObject &step)
{
    InputSource &input = m_events.input();
    input.setTime(m_clock.now());
    for (const QJsonValue touch : step["touches"].toArray()) {
        input.addTouch(
            {touch["id"].toInt(),
             named<Touch::Phase>(touch["phase"], {"began", "moved", "ended", "cancelled"}),
             pointIn(touch["pos"])});
    }

    if (const QJsonValue spec = step["mouse"]; spec.isObject()) {
        Mouse &mouse = input.changeMouse();
        mouse.position = spec["pos"].isArray() ? pointIn(spec["pos"]) : mouse.position;
        mouse.isLocked = spec["locked"].toBool(mouse.isLocked);
        mouse.wheel = pointIn(spec["wheel"]);
        auto button = mouse.buttons.begin();
        for (const char *name : {"left", "right", "middle"})
            *button++ = {lists(spec["down"], name), lists(spec["up"], name)};
    }

    NavigationKeys keys;
    for (const QJsonValue key : step["keys"].toArray())
        keys |= NavigationKey(
            1 << named<int>(key, {"left", "right", "up", "down", "submit", "cancel"}));
    input.setHeldKeys(keys);
}

void Scenario::update()
{
    m_events.update();
    m_events.input().nextUpdate();
    m_scene.freeDestroyedNodes();
}

void Scenario::logEvent(const Node &node, EventType type, const Event &event)
{
    if (!(m_loggedEvents.value(&node) & maskOf(type)))
        return;
    QStringList words{nameOf(type), node.objectName()};
    if (type == EventType::Move)
        words += nameOf(static_cast<const MoveEvent &>(event).direction);
    if (carriesPointer(type)) {
        const auto &pointer = static_cast<const PointerEvent &>(event);
        words += u'#' + QString::number(pointer.id);
        if (type == EventType::Click && pointer.clickCount > 1)
            words += "count=" + QString::number(pointer.clickCount);
        if ((type == EventType::Up || type == EventType::EndDrag) && pointer.cancelled)
            words += "cancelled";
        if (type == EventType::Exit && !pointer.fullyExited)
            words += "partial";
        if (type == EventType::Enter && pointer.reentered)
            words += "reentered";
        if (type == EventType::Scroll)
            words += QString("%1,%2").arg(pointer.scrollDelta.x()).arg(pointer.scrollDelta.y());
    }
    m_log.append(words.join(u' '));
}

void Scenario::logStates()
{
    static const QStringList names{"Normal", "Highlighted", "Pressed", "Selected", "Disabled"};
    for (auto &[node, reported] : m_widgets) {
        if (node && node->isActive() && node->state() != reported) {
            reported = node->state();
            m_log.append("state " + node->objectName() + u' ' + names[int(reported)]);
        }
    }
}
