#pragma once

#include <tactus/platform/window.h>
#include <tactus/testing/devices.h>

namespace tactus::test {

/// A real Window on a virtual clock, with a touchscreen, a mouse and a keyboard. Time passes only
/// when a test says so. Needs a QGuiApplication, best on the "offscreen" platform.
class Stage {
public:
    /// How long a tap stays down, and then up.
    static constexpr Duration kTapTime = 50ms;

    /// At 96 dpi.
    explicit Stage(QSize size = {800, 600});
    /// A second window on the clock of `first`.
    Stage(Stage &first, QSize size);

    Window &window() { return m_window; }
    Scene &scene() { return m_window.scene(); }
    EventSystem &events() { return m_window.events(); }
    VirtualClock &clock() { return *m_clock; }
    void setDotsPerInch(qreal dpi);

    /// Adds a node to the window, and paints it.
    template <std::derived_from<Node> T, typename... Arguments>
    T &show(const Props &props, Arguments &&...arguments)
    {
        T &node = m_window.add<T>(props, std::forward<Arguments>(arguments)...);
        m_window.renderNow();
        return node;
    }

    template <std::derived_from<Node> T, NotProps... Arguments>
    T &show(Arguments &&...arguments)
    {
        return show<T>(Props(), std::forward<Arguments>(arguments)...);
    }

    /// Throws if there is no such node, or if it is no `T`.
    template <std::derived_from<Node> T = Node>
    T &find(const QString &name)
    {
        return dynamic_cast<T &>(findNode(scene(), name));
    }

    Touchscreen &touchscreen() { return m_touchscreen; }
    MouseDevice &mouse() { return m_mouse; }
    KeyboardDevice &keyboard() { return m_keyboard; }

    Finger press(const Target &target) { return m_touchscreen.press(target); }
    void tap(const Target &target);
    /// As when another program takes the focus.
    void loseFocus();
    /// Stamps an event from the clock, gives it to the window, and lets that paint.
    void send(QInputEvent &event);

    /// Fires timers at their exact times, and paints every frame on the way.
    void advance(Duration span);
    /// Advances until nothing is animating. False if something still is after `limit`.
    bool settle(Duration limit = 10s);

    /// What the window's frame buffer holds, after all the partial frames so far.
    QImage screenshot();
    /// The colour in the frame buffer at a point of the scene.
    QRgb pixelAt(const Target &target);
    /// Whether the frame buffer equals a full repaint, as it always should.
    bool matchesFullRepaint();

private:
    Stage(std::shared_ptr<VirtualClock> clock, QSize size);

    std::shared_ptr<VirtualClock> m_clock;
    Window m_window;
    Touchscreen m_touchscreen{*this};
    MouseDevice m_mouse{*this};
    KeyboardDevice m_keyboard{*this};
};

} // namespace tactus::test
