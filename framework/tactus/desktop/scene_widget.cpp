#include <tactus/desktop/scene_widget.h>

#include <tactus/events/event_trigger.h>
#include <tactus/events/focus_scope.h>
#include <tactus/events/navigation_search.h>

#include <QBoxLayout>
#include <QCoreApplication>
#include <QKeyEvent>

namespace tactus {
namespace {

/// Returns the first control that Tab reaches in `direction`, or null if the scene has none.
Node *firstControl(Scene &scene, Direction direction)
{
    scene.sync();
    const std::vector<Node *> controls = tabStopsIn(EventSystem::of(scene.root())->frontScope());
    if (controls.empty())
        return nullptr;
    return direction == Direction::Next ? controls.front() : controls.back();
}

/// Asks the lists that enclose `node` to make the row that Tab would go to next. `from` is null if
/// the focus comes from outside.
void prepareLists(const Node &node, const Node *from, Direction direction)
{
    for (FocusScope *list = FocusScope::around(node); list;
         list = FocusScope::around(list->scopeNode()))
        list->prepareMove(from, direction);
}

bool isAtEnd(EventSystem &events, Direction direction)
{
    if (const Node *selected = events.selected(); selected && selected->isActive())
        prepareLists(*selected, selected, direction);
    const Node *last = firstControl(
        events.scene(), direction == Direction::Next ? Direction::Previous : Direction::Next);
    return !last || last == events.selected() || !events.isNavigationEnabled();
}

/// Whether the key edits the selected text field. Such a key goes to the field even if the
/// application uses it as a shortcut.
bool isTyping(const EventSystem &events, const QKeyEvent &key)
{
    const bool isPlain = !(key.modifiers() & ~(Qt::ShiftModifier | Qt::KeypadModifier));
    const bool edits = key.key() < Qt::Key_Escape || key.key() == Qt::Key_Backspace
        || key.key() == Qt::Key_Delete || (key.key() >= Qt::Key_Home && key.key() <= Qt::Key_Down);
    return isPlain && edits && events.selected() && events.selected()->semantics().state.editable;
}

} // namespace

SceneWidget::SceneWidget(QWidget *parent, Clock *clock)
    : QWidget(parent), m_window(new Window(clock))
{
    // This widget keeps the keyboard focus and forwards keys to the scene. That way the
    // application's window stays active, and its shortcuts keep working.
    m_window->setFlag(Qt::WindowDoesNotAcceptFocus);
    m_window->installEventFilter(this);
    m_window->events().setEnabled(isEnabled());
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_InputMethodEnabled);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);

    QWidget *container = createWindowContainer(m_window, this);
    container->setFocusPolicy(Qt::NoFocus);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(container);

    // A handler on the root sees only the keys that no filter and no other node has used.
    EventTrigger::of(m_window->scene().root()).on(EventType::Key, [this](Event &event) {
        leaveOnLastTab(static_cast<KeyEvent &>(event));
    });
}

SceneWidget::~SceneWidget()
{
    m_window->removeEventFilter(this);
}

QSize SceneWidget::sizeHint() const
{
    return {640, 480};
}

bool SceneWidget::event(QEvent *event)
{
    switch (event->type()) {
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
    case QEvent::InputMethod:
    case QEvent::InputMethodQuery:
        return QCoreApplication::sendEvent(m_window, event);
    case QEvent::ShortcutOverride:
        event->setAccepted(isTyping(m_window->events(), *static_cast<QKeyEvent *>(event)));
        return true;
    case QEvent::EnabledChange:
        m_window->events().setEnabled(isEnabled());
        break;
    case QEvent::LanguageChange:
        m_window->scene().restyle();
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

bool SceneWidget::eventFilter(QObject *watched, QEvent *event)
{
    const bool isPress =
        event->type() == QEvent::MouseButtonPress || event->type() == QEvent::TouchBegin;
    if (watched == m_window && isPress && isEnabled() && focusPolicy() & Qt::ClickFocus) {
        setFocus(Qt::MouseFocusReason);
        if (!isActiveWindow())
            activateWindow();
    }
    return QWidget::eventFilter(watched, event);
}

void SceneWidget::focusInEvent(QFocusEvent *event)
{
    m_window->events().setFocused(true);
    if (event->reason() == Qt::TabFocusReason)
        enter(Direction::Next);
    else if (event->reason() == Qt::BacktabFocusReason)
        enter(Direction::Previous);
}

void SceneWidget::focusOutEvent(QFocusEvent *event)
{
    QFocusEvent copy(QEvent::FocusOut, event->reason());
    QCoreApplication::sendEvent(m_window, &copy);
    const bool comesBack = event->reason() == Qt::ActiveWindowFocusReason
        || event->reason() == Qt::PopupFocusReason || event->reason() == Qt::MenuBarFocusReason;
    if (!comesBack)
        m_window->events().select(nullptr);
}

void SceneWidget::enter(Direction direction)
{
    EventSystem &events = m_window->events();
    if (!events.isNavigationEnabled())
        return;
    if (const Node *first = firstControl(events.scene(), direction))
        prepareLists(*first, nullptr, direction);
    events.setHighlights({.selection = true, .hover = false});
    events.select(firstControl(events.scene(), direction));
}

void SceneWidget::leaveOnLastTab(KeyEvent &key)
{
    if (key.key != Qt::Key_Tab && key.key != Qt::Key_Backtab)
        return;
    const bool goesOn = key.key == Qt::Key_Tab && !(key.modifiers & Qt::ShiftModifier);
    if (!isAtEnd(m_window->events(), goesOn ? Direction::Next : Direction::Previous))
        return;
    // With no other widget to go to, the scene wraps around as usual.
    focusNextPrevChild(goesOn);
    key.used = !hasFocus();
}

} // namespace tactus
