#include <tactus/widgets/text_entry/on_screen_keyboard.h>

#include <tactus/core/language.h>
#include <tactus/events/event_system.h>
#include <tactus/widgets/text_entry/key_panel.h>
#include <tactus/widgets/text_entry/keyboard_room.h>
#include <tactus/widgets/text_entry/text_field.h>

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
    QList<KeyboardLayout> layouts;
    for (const char *name : {"english", "german", "french", "spanish", "arabic"})
        layouts.append(builtInLayout(name));
    std::stable_partition(layouts.begin(), layouts.end(), [](const KeyboardLayout &layout) {
        return layout.locale.language() == currentLocale().language();
    });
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
    auto &keyboard = scene.addCanvas(kCanvasOrder)
                         .adopt(std::unique_ptr<OnScreenKeyboard>(new OnScreenKeyboard));
    if (const EventSystem *events = EventSystem::of(keyboard)) {
        connect(events, &EventSystem::pressEnded, &keyboard, [&keyboard] {
            if (keyboard.m_waitingSince)
                keyboard.updateSoon();
        });
    }
    return keyboard;
}

OnScreenKeyboard::OnScreenKeyboard()
    : m_panel(addPart<KeyPanel>({.name = "keyboard", .visible = false})),
      m_room(std::make_unique<KeyboardRoom>(*this))
{
    setKeepsSelection(true);

    const auto toField = [this](auto action) {
        return [this, action](const auto &...arguments) {
            if (TextField *field = editedField())
                (field->*action)(arguments...);
        };
    };
    connect(&m_panel, &KeyPanel::typed, this,
            [insert = toField(&TextField::insert)](const QString &text) { insert(text); });
    const auto connectKey = [&](auto signal, auto action) {
        connect(&m_panel, signal, this, [act = toField(action)] { act(); });
    };
    connectKey(&KeyPanel::backspacePressed, &TextField::backspace);
    connectKey(&KeyPanel::enterPressed, &TextField::submit);
    connectKey(&KeyPanel::closePressed, &TextField::stopEditing);
}

OnScreenKeyboard::~OnScreenKeyboard()
{
    disconnect(m_frameWatch);
}

void OnScreenKeyboard::setEnabled(bool enabled)
{
    if (assign(m_isEnabled, enabled))
        updateSoon();
}

void OnScreenKeyboard::setLayouts(const QList<KeyboardLayout> &layouts)
{
    if (!checkThread())
        return;
    m_layouts = layouts;
    m_needsLayouts = true;
    updateSoon();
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

void OnScreenKeyboard::follow(TextField &field)
{
    if (m_field != &field) {
        if (m_field)
            m_field->disconnect(this);
        m_field = &field;
        connect(&field, &TextField::editingChanged, this, &OnScreenKeyboard::updateSoon);
        // A key that went down for one field must not type into the next.
        if (EventSystem *events = EventSystem::of(*this))
            events->cancelPointers(m_panel);
    }
    m_needsLayouts = true;
    updateSoon();
}

void OnScreenKeyboard::openFor(TextField &field)
{
    m_isWanted = true;
    follow(field);
}

TextField *OnScreenKeyboard::editedField() const
{
    return m_field && m_field->isEditing() && m_field->scene() == scene() ? m_field.data()
                                                                          : nullptr;
}

QList<KeyboardLayout> OnScreenKeyboard::layoutsFor(const TextField &field) const
{
    if (field.purpose() == TextField::Purpose::Email)
        return {builtInLayout("email")};
    if (field.purpose() == TextField::Purpose::Number)
        return {builtInLayout("number")};
    const Language::Scope speaking(scene()->language());
    if (field.purpose() == TextField::Purpose::Decimal)
        return {decimalLayout()};
    return m_layouts.isEmpty() ? builtInLanguages() : m_layouts;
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
        const bool isIdleKey = contains(press->pressHit.node) && !editedField();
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
    TextField *field = editedField();
    if (findTapUnderWay()) {
        const Duration now = scene()->clock().now();
        if (!m_waitingSince) {
            m_waitingSince = now;
            m_longestWait.start(kRestTime, [this] { updateSoon(); });
        }
        const bool mustOpen = field && m_isWanted && !isOpen() && !field->isPressed()
            && now - *m_waitingSince >= kRestTime;
        if (!mustOpen)
            return;
    }
    m_waitingSince.reset();
    m_longestWait.stop();
    m_isWanted &= field != nullptr;

    const bool wasOpen = isOpen();
    const QPointer<Node> tapped =
        m_lastTap ? EventSystem::of(*this)->raycast(*m_lastTap).node : nullptr;
    if (m_isWanted && m_isEnabled)
        open(*field);
    else
        close();
    if (wasOpen != isOpen())
        m_announcement.schedule([this, tapped] { announceChange(tapped); });
    else if (!m_announcement.isScheduled())
        m_lastTap.reset();
}

void OnScreenKeyboard::open(TextField &field)
{
    if (std::exchange(m_needsLayouts, false) || !isOpen())
        m_panel.setLayouts(layoutsFor(field));
    m_panel.setEnterKey(field.enterKey());
    const QSizeF screen = scene()->size();
    const qreal top = screen.height() - m_panel.heightOn(screen);
    m_panel.setGeometry({0, top, screen.width(), screen.height() - top});
    m_panel.setVisible(true);
    // Anything may move the field: a message that appears above it, or a page that slides in.
    if (!m_frameWatch)
        m_frameWatch = connect(scene(), &Scene::frameNeeded, this, &OnScreenKeyboard::updateSoon);
    m_room->make(field, top);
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
