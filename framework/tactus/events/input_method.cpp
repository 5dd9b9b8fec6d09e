#include <tactus/events/input_method.h>

#include <tactus/events/event_system.h>
#include <tactus/scene/secret_entry.h>

#include <QCoreApplication>
#include <QInputMethodEvent>

namespace tactus {
namespace {

void sendToEditor(Node &node, QEvent &event)
{
    const CallScope scope;
    callGuarded("An editor", [&] { QCoreApplication::sendEvent(&node, &event); });
}

QVariant askEditor(Node &node, Qt::InputMethodQuery question)
{
    QInputMethodQueryEvent event(question);
    sendToEditor(node, event);
    return event.value(question);
}

} // namespace

InputMethod &InputMethod::of(Scene &scene)
{
    auto *found = scene.findChild<InputMethod *>(QString(), Qt::FindDirectChildrenOnly);
    return found ? *found : *new InputMethod(scene);
}

InputMethod::InputMethod(Scene &scene) : QObject(&scene), m_scene(scene)
{
    if (const EventSystem *events = EventSystem::of(scene.root()))
        connect(events, &EventSystem::selectionChanged, this, [this] { update(); });
}

Node *InputMethod::editor() const
{
    const EventSystem *events = EventSystem::of(m_scene.root());
    Node *node = events ? events->selected() : nullptr;
    const bool isEdited = node && node->isActive() && node->scene() == &m_scene
        && askEditor(*node, Qt::ImEnabled).toBool();
    return isEdited ? node : nullptr;
}

QVariant InputMethod::query(Qt::InputMethodQuery question) const
{
    Node *node = editor();
    return node ? askEditor(*node, question) : QVariant();
}

Qt::InputMethodHints InputMethod::hints() const
{
    return Qt::InputMethodHints::fromInt(query(Qt::ImHints).toInt());
}

void InputMethod::send(QInputMethodEvent &event) const
{
    if (Node *node = editor())
        sendToEditor(*node, event);
}

void InputMethod::update(Qt::InputMethodQueries questions)
{
    Node *node = editor();
    if (!node && !m_editorWatch)
        return;
    if (!hints().testAnyFlags(Qt::ImhHiddenText | Qt::ImhSensitiveData))
        delete m_secret;
    else if (!m_secret)
        m_secret = new SecretEntry(m_scene);

    if (std::exchange(m_editor, node) != node || !node) {
        disconnect(std::exchange(m_editorWatch, {}));
        if (node)
            m_editorWatch = connect(node, &Node::activeChanged, this, [this] { update(); });
        reset();
        emit editorChanged();
    }
    emit updated(questions);
}

} // namespace tactus
