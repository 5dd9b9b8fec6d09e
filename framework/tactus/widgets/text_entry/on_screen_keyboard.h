#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/frame_task.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/text_entry/keyboard_layout.h>

namespace tactus {

class InputMethod;
class KeyboardRoom;
class KeyPanel;

/// A scene's on-screen keyboard. It needs no setup: it opens when a text field is tapped, keeps
/// that field in view, and closes when editing ends. It waits for any tap to finish before it opens
/// or closes, so that nothing moves under a finger.
///
/// It stores no text, and always opens on the letters of its first layout.
class TACTUS_EXPORT OnScreenKeyboard : public Node {
    Q_OBJECT

public:
    /// The keyboard is drawn in front of dialogs, and behind toasts.
    static constexpr int kCanvasOrder = 200;

    /// Returns the scene's keyboard, and makes it on first use.
    static OnScreenKeyboard &of(Scene &scene);
    ~OnScreenKeyboard() override;

    /// A disabled keyboard never opens. Disable it on a terminal that has a hardware keyboard.
    void setEnabled(bool enabled);
    /// Sets the layouts that the language key cycles through. An empty list means the built-in
    /// layout for the current language, and then English, German, French, Spanish and Arabic.
    void setLayouts(const QList<KeyboardLayout> &layouts);
    /// Sets how Backspace repeats, starting from the next time that the keyboard opens. Pass
    /// std::nullopt to turn repeating off.
    void setKeyRepeat(std::optional<Button::AutoRepeat> repeat);

    /// Selects `editor` and opens the keyboard for it, until editing ends. A text field does this
    /// for itself. InputMethod describes what makes a node of your own an editor.
    void openFor(Node &editor);
    bool isOpen() const;
    /// Returns the part of the scene that the keyboard covers, which is empty while it is closed.
    QRectF coveredRect() const;

signals:
    void openChanged(bool isOpen);

protected:
    void arrange() override;
    void onDeactivated() override;
    void onContextChanged() override;

private:
    explicit OnScreenKeyboard(InputMethod &inputMethod);

    void onEditorChanged();
    void type(const QString &text, const QString &preedit);
    void pressKey(Qt::Key key);
    void dismiss();

    QList<KeyboardLayout> layoutsFor(Qt::InputMethodHints hints) const;
    /// Returns whether a tap is in progress. It also records the time and place of the latest
    /// press.
    bool findTapUnderWay();
    void updateSoon();
    void update();
    void open(Node &editor);
    void close();
    /// Emits `openChanged`. If the layout has moved another node than `tapped` under the last tap,
    /// it also blocks taps there briefly, so that a double tap cannot hit that node.
    void announceChange(const Node *tapped);

    InputMethod &m_inputMethod;
    KeyPanel &m_panel;
    std::unique_ptr<KeyboardRoom> m_room;
    QList<KeyboardLayout> m_layouts;
    std::optional<QPointF> m_lastTap;
    Duration m_lastPressTime{};
    std::optional<Duration> m_waitingSince;
    QMetaObject::Connection m_frameWatch;
    FrameTask m_update{*this, Phase::AfterInput};
    FrameTask m_announcement{*this, Phase::AfterInput};
    Timer m_longestWait = makeTimer();
    bool m_isEnabled = true;
    bool m_isWanted = false;
    bool m_needsLayouts = true;
};

} // namespace tactus
