#include <tactus/panel/input/keyboard.h>

#include <tactus/panel/panel_log.h>

#include <QtGui/private/qxkbcommon_p.h>

namespace tactus::panel {
namespace {

/// XKB's key codes are the kernel's plus 8, as in X11.
constexpr int kFirstKeyCode = 8;

bool beginsASequence(int key)
{
    return key == Qt::Key_Multi_key
        || (key >= Qt::Key_Dead_Grave && key <= Qt::Key_Dead_Longsolidusoverlay);
}

} // namespace

KeyLayout::KeyLayout() : m_context(xkb_context_new(XKB_CONTEXT_NO_FLAGS))
{
    const auto compile = [this](const xkb_rule_names &names) {
        if (m_context)
            m_keymap.reset(
                xkb_keymap_new_from_names(m_context.get(), &names, XKB_KEYMAP_COMPILE_NO_FLAGS));
    };
    compile({});
    if (m_keymap)
        return;
    qCWarning(logPanel,
              "There is no keyboard layout \"%s\" with the variant \"%s\", so \"us\" is used. "
              "`localectl list-x11-keymap-layouts` lists them.",
              qgetenv("XKB_DEFAULT_LAYOUT").constData(),
              qgetenv("XKB_DEFAULT_VARIANT").constData());
    compile({.rules = nullptr, .model = nullptr, .layout = "us", .variant = "", .options = ""});
}

xkb_compose_table *KeyLayout::composeTable()
{
    // We always load the en_US table, because it has the sequences of all languages and a service
    // seldom has a locale set.
    if (!m_composeTable) {
        m_composeTable.reset(xkb_compose_table_new_from_locale(m_context.get(), "en_US.UTF-8",
                                                               XKB_COMPOSE_COMPILE_NO_FLAGS));
    }
    return m_composeTable.get();
}

Keyboard::Keyboard(KeyLayout &layout) : m_layout(layout), m_state(xkb_state_new(layout.keymap()))
{
    // Num Lock starts on, since a till's keypad is there for its digits.
    const xkb_mod_index_t numLock = xkb_keymap_mod_get_index(layout.keymap(), XKB_MOD_NAME_NUM);
    if (numLock != XKB_MOD_INVALID)
        xkb_state_update_mask(m_state.get(), 0, 0, 1U << numLock, 0, 0, 0);
}

Keyboard::Stroke Keyboard::press(int code)
{
    Stroke stroke{.scanCode = quint32(code + kFirstKeyCode)};
    xkb_state *state = m_state.get();
    stroke.symbol = xkb_state_key_get_one_sym(state, stroke.scanCode);
    stroke.modifiers = QXkbCommon::modifiers(state);
    stroke.modifiers.setFlag(Qt::KeypadModifier, QXkbCommon::isKeypad(stroke.symbol));
    stroke.key = QXkbCommon::keysymToQtKey(stroke.symbol, stroke.modifiers, state, stroke.scanCode);
    stroke.text = QXkbCommon::lookupString(state, stroke.scanCode);
    stroke.repeats = xkb_keymap_key_repeats(m_layout.keymap(), stroke.scanCode);
    xkb_state_update_key(state, stroke.scanCode, XKB_KEY_DOWN);
    compose(stroke);
    return m_held[code] = stroke;
}

std::optional<Keyboard::Stroke> Keyboard::release(int code)
{
    auto held = m_held.extract(code);
    if (!held)
        return std::nullopt;
    xkb_state_update_key(m_state.get(), held.mapped().scanCode, XKB_KEY_UP);
    return std::move(held.mapped());
}

void Keyboard::compose(Stroke &stroke)
{
    if (!m_compose && beginsASequence(stroke.key) && m_layout.composeTable())
        m_compose.reset(xkb_compose_state_new(m_layout.composeTable(), XKB_COMPOSE_STATE_NO_FLAGS));
    if (!m_compose
        || xkb_compose_state_feed(m_compose.get(), stroke.symbol) == XKB_COMPOSE_FEED_IGNORED)
        return;

    const xkb_compose_status status = xkb_compose_state_get_status(m_compose.get());
    if (status == XKB_COMPOSE_COMPOSING) {
        // A key in the middle of a sequence, such as a space or a letter, must not also be
        // delivered as itself.
        stroke.key = beginsASequence(stroke.key) ? stroke.key : Qt::Key_unknown;
        stroke.text.clear();
        stroke.repeats = false;
    } else if (status == XKB_COMPOSE_COMPOSED) {
        std::array<char, 64> text{};
        xkb_compose_state_get_utf8(m_compose.get(), text.data(), text.size());
        stroke.text = QString::fromUtf8(text.data());
        stroke.key =
            stroke.text.size() == 1 ? stroke.text[0].toUpper().unicode() : int(Qt::Key_unknown);
        stroke.repeats = false;
    }
    // In any other case the key is delivered unchanged. So an Enter that breaks off a sequence
    // still ends a scan.
}

} // namespace tactus::panel
