#pragma once

#include <tactus/core/export.h>
#include <tactus/platform/window.h>
#include <tactus/testing/devices.h>

#include <QAccessible>
#include <QGuiApplication>
#include <QInputEvent>

namespace tactus::test {

/// A real Window on a virtual clock, with a touchscreen, a mouse and a keyboard. Time passes only
/// when a test says so. Needs a QGuiApplication, best on the "offscreen" platform.
///
/// While a stage is in use, a warning fails the test, unless `QTest::ignoreMessage` announced it.
class TACTUS_EXPORT Stage {
public:
    /// How long a tap stays down, and then up.
    static constexpr Duration kTapTime = 50ms;

    /// At 96 dpi. Timestamps wrap when the clock passes 2^32 ms.
    explicit Stage(QSize size = {800, 600}, Duration startTime = {});
    /// A second window on the clock of `first`.
    Stage(Stage &first, QSize size);
    /// For an application that makes its own window, which has to be on a VirtualClock and to
    /// outlive the stage.
    explicit Stage(Window &window, Caller caller = Caller());
    ~Stage();
    Q_DISABLE_COPY_MOVE(Stage)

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

    /// Fails the test unless `Finder::one` finds a `T`.
    template <std::derived_from<Node> T = Node>
    T &find(const Finder &finder, Caller caller = Caller())
    {
        Node &node = finder.one(scene(), caller);
        if (auto *found = dynamic_cast<T *>(&node))
            return *found;
        failAsNo(typeid(T), node, caller);
    }

    template <std::derived_from<Node> T = Node>
    T &find(const QString &name, Caller caller = Caller())
    {
        return find<T>(byName(name), caller);
    }

    /// The only `T`.
    template <std::derived_from<Node> T>
    T &find(Caller caller = Caller())
    {
        return find<T>(byType<T>(), caller);
    }

    /// Of active nodes.
    int count(const Finder &finder) { return int(finder.all(scene()).size()); }
    bool has(const Finder &finder) { return count(finder) > 0; }

    Touchscreen &touchscreen() { return m_touchscreen; }
    MouseDevice &mouse() { return m_mouse; }
    KeyboardDevice &keyboard() { return m_keyboard; }

    // Gestures. Each fails the test if it cannot reach the node that it starts on.

    Finger press(const Target &target) { return m_touchscreen.press(target); }
    void tap(const Target &target);
    void doubleTap(const Target &target);
    void longPress(const Target &target, Duration duration = 1s);
    /// A finger for each; all are down before the first lifts.
    void tapTogether(const std::vector<Target> &targets);
    /// Comes to rest before it lifts, so that nothing is thrown.
    void drag(const Target &from, const Target &to, Duration duration = 300ms);
    void dragBy(const Target &from, QPointF offset, Duration duration = 300ms);
    /// Moves for 96 ms at `velocity`, in pixels a second, and lifts on the way.
    void fling(const Target &from, QPointF velocity);
    /// Two fingers, left and right of the target, go from one distance apart to another.
    void pinch(const Target &target, qreal fromSpan, qreal toSpan, Duration duration = 300ms);
    /// Taps the keys of the open on-screen keyboard, with Shift and the symbol layers as needed.
    /// A line break is Enter.
    void typeOnScreen(const QString &text, Caller caller = Caller());
    void scan(const QString &barcode) { m_keyboard.scan(barcode); }
    /// For a test that ends in mid-gesture on purpose.
    void allowFingersDown() { m_allowsFingersDown = true; }
    /// As when another program takes the focus.
    void loseFocus();
    /// Stamps an event from the clock, gives it to the window, and lets that paint.
    void send(QInputEvent &event);

    // Time

    /// Fires timers at their exact times, and paints every frame of the clock's windows on the way.
    void advance(Duration span);
    /// Advances until nothing is animating. False if something still is after `limit`.
    bool settle(Duration limit = 10s);
    /// Runs the real event loop, for a reply from a thread or a socket, while the clock stands
    /// still. False if `condition` does not hold within `limit` of real time.
    [[nodiscard]] bool waitUntil(const std::function<bool()> &condition, Duration limit = 5s);

    // Pixels

    /// What the window's frame buffer holds, after all the partial frames so far, and once its
    /// pictures have loaded.
    QImage screenshot();
    /// The colour in the frame buffer at a point of the scene.
    QRgb pixelAt(const Target &target);
    /// Has every node measure and paint itself afresh, and returns whether the frame buffer already
    /// showed just that. It is false if a widget has forgotten a `repaint()` or a `relayout()`.
    bool matchesFullRepaint();

private:
    friend class Touchscreen;

    Stage(std::shared_ptr<VirtualClock> clock, QSize size);

    void open();
    void renderWindows();
    void reportFingerDown(Caller pressedAt);
    [[noreturn]] static void failAsNo(const std::type_info &type, const Node &node, Caller caller);

    std::shared_ptr<VirtualClock> m_clock;
    std::unique_ptr<Window> m_ownWindow;
    Window &m_window;
    QPointer<Window> m_liveWindow = &m_window; ///< Null once a handler has deleted the window.
    bool m_allowsFingersDown = false;
    Touchscreen m_touchscreen{*this};
    MouseDevice m_mouse{*this};
    KeyboardDevice m_keyboard{*this};
};

} // namespace tactus::test
