#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/frame_task.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/text_entry/keyboard_layout.h>

namespace tactus {

class KeyboardRoom;
class KeyPanel;
class TextField;

/// A scene's keyboard. It needs no set-up: it opens when a text field is tapped, keeps that field
/// in view, and closes when editing ends. Both wait until no tap is under way.
///
/// It keeps no text, and each time starts from the letters of its first layout.
class TACTUS_EXPORT OnScreenKeyboard : public Node {
    Q_OBJECT

public:
    /// In front of dialogs, and behind toasts.
    static constexpr int kCanvasOrder = 200;

    /// Made on first use.
    static OnScreenKeyboard &of(Scene &scene);
    ~OnScreenKeyboard() override;

    /// Turn it off where there is a real keyboard.
    void setEnabled(bool enabled);
    /// What the language key goes through. With none, that is the five built-in languages,
    /// starting from that of the default QLocale.
    void setLayouts(const QList<KeyboardLayout> &layouts);
    /// For Backspace, from the next time it opens. Pass std::nullopt to turn repeating off.
    void setKeyRepeat(std::optional<Button::AutoRepeat> repeat);

    bool isOpen() const;
    /// The part of the scene that it covers. Empty while it is closed.
    QRectF coveredRect() const;

signals:
    void openChanged(bool isOpen);

protected:
    void arrange() override;
    void onDeactivated() override;
    void onContextChanged() override;

private:
    friend class TextField;

    OnScreenKeyboard();

    /// `field` is the one being edited. An open keyboard stays for it.
    void follow(TextField &field);
    void openFor(TextField &field);

    TextField *editedField() const;
    QList<KeyboardLayout> layoutsFor(const TextField &field) const;
    /// Also notes when and where the latest press was.
    bool findTapUnderWay();
    void updateSoon();
    void update();
    void open(TextField &field);
    void close();
    /// Guards the last tap if something else than `tapped` is there now, and emits the change.
    void announceChange(const Node *tapped);

    KeyPanel &m_panel;
    std::unique_ptr<KeyboardRoom> m_room;
    QList<KeyboardLayout> m_layouts;
    QPointer<TextField> m_field;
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
