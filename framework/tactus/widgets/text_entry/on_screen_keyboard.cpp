#include <tactus/widgets/text_entry/on_screen_keyboard.h>

#include <tactus/core/language.h>
#include <tactus/core/logging.h>
#include <tactus/events/event_system.h>
#include <tactus/events/input_method.h>
#include <tactus/widgets/text_entry/key_panel.h>
#include <tactus/widgets/text_entry/keyboard_room.h>

#include <QCoreApplication>
#include <QInputMethodEvent>

namespace tactus {
namespace {

/// A finger that has been down this long when another one taps is just resting on the glass. It
/// does not delay the keyboard.
constexpr Duration kRestTime = 1s;
/// The second tap of a double tap lands within this distance of the first.
constexpr Length kDoubleTapReach = 3_mm;

KeyboardLayout builtInLayout(const char *name)
{
    return KeyboardLayout::load(name).value();
}

KeyboardLayout decimalLayout()
{
    KeyboardLayout layout = builtInLayout("decimal");
    for (KeyboardLayout::KeySpec &key : layout.layers[0].last()) {
        if (key.text == u".")
            key.text = currentLocale().decimalPoint();
    }
    return layout;
}

QList<KeyboardLayout> builtInLanguages()
{
    // The built-in layouts are named after their languages.
    const QString current = QLocale::languageToString(currentLocale().language()).toLower();
    QStringList names{"english", "german", "french", "spanish", "arabic"};
    if (QStringList{"italian", "portuguese", "turkish", "russian", "greek", "hebrew", "chinese"}
            .contains(current)
        || names.removeOne(current))
        names.prepend(current);

    QList<KeyboardLayout> layouts;
    for (const QString &name : std::as_const(names)) {
        QString error;
        if (const auto layout = KeyboardLayout::load(name, &error))
            layouts.append(*layout);
        else
            qCWarning(logGeneral, "The keyboard leaves out a layout. %s", qUtf8Printable(error));
    }
    return layouts;
}

} // namespace

OnScreenKeyboard &OnScreenKeyboard::of(Scene &scene)
{
    for (const Node *canvas : scene.root().childNodes()) {
        const auto nodes = canvas->childNodes();
        if (auto *found = nodes.empty() ? nullptr : qobject_cast<OnScreenKeyboard *>(nodes[0]))
            return *found;
    }
    auto &keyboard =
        scene.addCanvas(kCanvasOrder)
            .adopt(std::unique_ptr<OnScreenKeyboard>(new OnScreenKeyboard(InputMethod::of(scene))));
    if (const EventSystem *events = EventSystem::of(keyboard)) {
        connect(events, &EventSystem::pressEnded, &keyboard, [&keyboard] {
            if (keyboard.m_waitingSince)
                keyboard.updateSoon();
        });
    }
    return keyboard;
}

OnScreenKeyboard::OnScreenKeyboard(InputMethod &inputMethod)
    : m_inputMethod(inputMethod),
      m_panel(addPart<KeyPanel>({.name = "keyboard", .visible = false})),
      m_room(std::make_unique<KeyboardRoom>(*this))
{
    setKeepsSelection(true);

    connect(&m_panel, &KeyPanel::typed, this, &OnScreenKeyboard::type);
    connect(&m_panel, &KeyPanel::keyPressed, this, &OnScreenKeyboard::pressKey);
    connect(&m_panel, &KeyPanel::closePressed, this, &OnScreenKeyboard::dismiss);
    connect(&inputMethod, &InputMethod::editorChanged, this, &OnScreenKeyboard::onEditorChanged);
    connect(&inputMethod, &InputMethod::wasReset, &m_panel, &KeyPanel::dropComposition);
    connect(&inputMethod, &InputMethod::updated, this, [this](Qt::InputMethodQueries questions) {
        if (questions.testAnyFlags(Qt::ImEnabled | Qt::ImHints | Qt::ImEnterKeyType)) {
            m_needsLayouts = true;
            updateSoon();
        }
    });
}

OnScreenKeyboard::~OnScreenKeyboard()
{
    disconnect(m_frameWatch);
}

void OnScreenKeyboard::setEnabled(bool enabled)
{
    if (!assign(m_isEnabled, enabled))
        return;
    updateSoon();
    m_panel.finishComposing();
}

void OnScreenKeyboard::setLayouts(const QList<KeyboardLayout> &layouts)
{
    if (!checkThread())
        return;
    m_layouts = layouts;
    m_needsLayouts = true;
    updateSoon();
    m_panel.finishComposing();
}

void OnScreenKeyboard::setKeyRepeat(std::optional<Button::AutoRepeat> repeat)
{
    if (!checkThread())
        return;
    m_panel.setRepeat(repeat);
}

bool OnScreenKeyboard::isOpen() const
{
    return m_panel.isVisible();
}

QRectF OnScreenKeyboard::coveredRect() const
{
    return isOpen() ? m_panel.geometry() : QRectF();
}

void OnScreenKeyboard::openFor(Node &editor)
{
    EventSystem *events = EventSystem::of(*this);
    if (!checkThread() || !events || editor.scene() != scene())
        return;
    m_isWanted = true;
    if (events->selected() != &editor)
        events->select(&editor);
    m_inputMethod.update();
    updateSoon();
}

void OnScreenKeyboard::onEditorChanged()
{
    // A key that went down for one editor must not type into the next.
    if (m_inputMethod.editor())
        EventSystem::of(*this)->cancelPointers(m_panel);
    m_needsLayouts = true;
    updateSoon();
}

void OnScreenKeyboard::type(const QString &text, const QString &preedit)
{
    QInputMethodEvent event(preedit, {});
    event.setCommitString(text);
    m_inputMethod.send(event);
}

void OnScreenKeyboard::pressKey(Qt::Key key)
{
    KeyEvent event{{}, key};
    if (Node *editor = m_inputMethod.editor())
        EventSystem::of(*this)->send(editor, EventType::Key, event);
}

void OnScreenKeyboard::dismiss()
{
    m_isWanted = false;
    updateSoon();
    QEvent event(QEvent::CloseSoftwareInputPanel);
    if (Node *editor = m_inputMethod.editor())
        QCoreApplication::sendEvent(editor, &event);
}

QList<KeyboardLayout> OnScreenKeyboard::layoutsFor(Qt::InputMethodHints hints) const
{
    const Language::Scope speaking(scene()->language());
    if (hints.testAnyFlags(Qt::ImhEmailCharactersOnly | Qt::ImhUrlCharactersOnly))
        return {builtInLayout("email")};
    if (hints.testFlag(Qt::ImhFormattedNumbersOnly))
        return {decimalLayout()};
    if (hints.testAnyFlags(Qt::ImhDialableCharactersOnly | Qt::ImhDigitsOnly))
        return {builtInLayout("number")};
    QList<KeyboardLayout> layouts = m_layouts.isEmpty() ? builtInLanguages() : m_layouts;
    // Candidates would give a password away, and cannot follow a mask.
    if (hints.testAnyFlags(Qt::ImhHiddenText | Qt::ImhNoPredictiveText | Qt::ImhLatinOnly)
        && layouts.removeIf([](const KeyboardLayout &one) { return one.usesPinyin; }) > 0) {
        const KeyboardLayout english = builtInLayout("english");
        layouts.removeAll(english);
        layouts.prepend(english);
    }
    return layouts;
}

bool OnScreenKeyboard::findTapUnderWay()
{
    const EventSystem *events = EventSystem::of(*this);
    if (!events || !events->activeModule())
        return false;
    QVarLengthArray<const PointerEvent *, 8> presses;
    for (const auto &pointer : events->activeModule()->pointers()) {
        const PointerEvent &data = pointer->data();
        if (data.pressTarget || data.clickTarget || data.dragging) {
            if (pointer->isPressed())
                presses.append(&data);
            if (data.clickTime >= m_lastPressTime) {
                m_lastPressTime = data.clickTime;
                m_lastTap = data.position;
            }
        }
    }
    return std::ranges::any_of(presses, [this](const PointerEvent *press) {
        const bool isResting = !press->dragging && m_lastPressTime - press->clickTime > kRestTime;
        // Once editing has ended, a held key can type nothing, so it need not delay closing.
        const bool isIdleKey = contains(press->pressHit.node) && !m_inputMethod.editor();
        return !isResting && !isIdleKey;
    });
}

void OnScreenKeyboard::updateSoon()
{
    if (!isActive())
        return;
    findTapUnderWay();
    m_update.schedule([this] { update(); });
}

void OnScreenKeyboard::update()
{
    Node *editor = m_inputMethod.editor();
    if (findTapUnderWay()) {
        const Duration now = scene()->clock().now();
        if (!m_waitingSince) {
            m_waitingSince = now;
            m_longestWait.start(kRestTime, [this] { updateSoon(); });
        }
        const auto *control = qobject_cast<Selectable *>(editor);
        const bool mustOpen = editor && m_isWanted && !isOpen()
            && !(control && control->isPressed()) && now - *m_waitingSince >= kRestTime;
        if (!mustOpen)
            return;
    }
    m_waitingSince.reset();
    m_longestWait.stop();
    m_isWanted &= editor != nullptr;

    const bool wasOpen = isOpen();
    const QPointer<Node> tapped =
        m_lastTap ? EventSystem::of(*this)->raycast(*m_lastTap).node : nullptr;
    if (m_isWanted && m_isEnabled)
        open(*editor);
    else
        close();
    if (wasOpen != isOpen())
        m_announcement.schedule([this, tapped] { announceChange(tapped); });
    else if (!m_announcement.isScheduled())
        m_lastTap.reset();
}

void OnScreenKeyboard::open(Node &editor)
{
    if (std::exchange(m_needsLayouts, false) || !isOpen())
        m_panel.setLayouts(layoutsFor(m_inputMethod.hints()));
    m_panel.setEnterKey(Qt::EnterKeyType(m_inputMethod.query(Qt::ImEnterKeyType).toInt()));
    const QSizeF screen = scene()->size();
    const qreal top = screen.height() - m_panel.heightOn(screen);
    m_panel.setGeometry({0, top, screen.width(), screen.height() - top});
    m_panel.setVisible(true);
    // Anything may move the field: a message that appears above it, or a page that slides in.
    if (!m_frameWatch)
        m_frameWatch = connect(scene(), &Scene::frameNeeded, this, &OnScreenKeyboard::updateSoon);
    m_room->make(editor, top);
}

void OnScreenKeyboard::close()
{
    disconnect(std::exchange(m_frameWatch, {}));
    m_lastPressTime = {};
    m_panel.setVisible(false);
    m_panel.setLayouts({});
    m_room->giveBack();
}

void OnScreenKeyboard::announceChange(const Node *tapped)
{
    if (m_room->isBusy()) {
        m_announcement.schedule([this, tapped = QPointer(tapped)] { announceChange(tapped); });
        return;
    }
    EventSystem *events = EventSystem::of(*this);
    const std::optional<QPointF> tap = std::exchange(m_lastTap, std::nullopt);
    if (tap && events->raycast(*tap).node != tapped) {
        const qreal reach = styleSheet().pixels(kDoubleTapReach);
        events->guardTaps(QRectF(*tap - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach)));
    }
    TACTUS_EMIT(openChanged(isOpen()));
}

void OnScreenKeyboard::arrange()
{
    if (isOpen())
        updateSoon();
}

void OnScreenKeyboard::onContextChanged()
{
    if (isOpen())
        updateSoon();
}

void OnScreenKeyboard::onDeactivated()
{
    close();
}

} // namespace tactus
