#pragma once

#include <tactus/panel/owned.h>

#include <QString>

#include <map>
#include <optional>
#include <xkbcommon/xkbcommon-compose.h>

namespace tactus::panel {

/// The keyboard layout that all keyboards share. It comes from the environment variables
/// XKB_DEFAULT_LAYOUT, XKB_DEFAULT_VARIANT and XKB_DEFAULT_OPTIONS.
class KeyLayout {
public:
    /// If the layout does not exist, this logs a warning and uses the US layout.
    KeyLayout();

    /// Returns null if the machine has no XKB data at all.
    xkb_keymap *keymap() const { return m_keymap.get(); }
    /// Returns the table of dead-key and compose-key sequences, which is loaded on first use.
    xkb_compose_table *composeTable();

private:
    Owned<xkb_context, xkb_context_unref> m_context;
    Owned<xkb_keymap, xkb_keymap_unref> m_keymap;
    Owned<xkb_compose_table, xkb_compose_table_unref> m_composeTable;
};

/// Translates one device's key codes into Qt keys and text. Each device has its own modifier state,
/// so that a scanner's Shift does not affect a keyboard, and a keyboard's Caps Lock does not affect
/// a scanner.
class Keyboard {
public:
    struct Stroke {
        int key = 0; ///< A value of Qt::Key.
        Qt::KeyboardModifiers modifiers{};
        quint32 scanCode = 0;
        quint32 symbol = 0;
        QString text{};
        bool repeats = false;
    };

    /// `layout` must have a keymap, and must outlive the Keyboard.
    explicit Keyboard(KeyLayout &layout);

    /// Handles a key press. `code` is the kernel's key code.
    Stroke press(int code);
    /// Handles a key release, and returns the stroke that press() gave for that key. It returns
    /// std::nullopt if the press was never seen.
    std::optional<Stroke> release(int code);

private:
    void compose(Stroke &stroke);

    KeyLayout &m_layout;
    Owned<xkb_state, xkb_state_unref> m_state;
    Owned<xkb_compose_state, xkb_compose_state_unref> m_compose;
    std::map<int, Stroke> m_held;
};

} // namespace tactus::panel
