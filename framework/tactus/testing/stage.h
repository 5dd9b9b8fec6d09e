#pragma once

#include <tactus/core/export.h>
#include <tactus/platform/window.h>
#include <tactus/testing/devices.h>

#include <QAccessible>
#include <QGuiApplication>
#include <QInputEvent>

namespace tactus::test {

/// The fixture for UI tests: a real Window on a virtual clock, with a simulated touchscreen, mouse
/// and keyboard. Time passes only when the test advances it. A stage needs a QGuiApplication,
/// preferably on the "offscreen" platform.
///
/// Once a stage has been made, any warning fails the test, unless `QTest::ignoreMessage` expects
/// it.
class TACTUS_EXPORT Stage {
public:
    /// How long a tap keeps its finger down, and how long it waits after lifting it.
    static constexpr Duration kTapTime = 50ms;

    /// Makes a window at 96 dpi. Event timestamps wrap when the clock passes 2^32 ms, which you can
    /// test with a late `startTime`.
    explicit Stage(QSize size = {800, 600}, Duration startTime = {});
    /// Makes a second window that shares the clock of `first`.
    Stage(Stage &first, QSize size);
    /// Drives a window that the application made itself. The window must use a VirtualClock, and
    /// must outlive the stage.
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

    /// Returns the node that `Finder::one` finds. The test fails if that node is not a `T`.
    template <std::derived_from<Node> T = Node>
    T &find(const Finder &finder, Caller caller = Caller())
    {
        Node &node = finder.one(scene(), caller);
        if (auto *found = dynamic_cast<T *>(&node))
            return *found;
        failAsWrongType(typeid(T), node, caller);
    }

    template <std::derived_from<Node> T = Node>
    T &find(const QString &name, Caller caller = Caller())
    {
        return find<T>(byName(name), caller);
    }

    /// Returns the only node of type `T`.
    template <std::derived_from<Node> T>
    T &find(Caller caller = Caller())
    {
        return find<T>(byType<T>(), caller);
    }

    /// Returns how many active nodes match.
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
    /// Taps all targets at once, with one finger each. All fingers are down before the first lifts.
    void tapTogether(const std::vector<Target> &targets);
    /// Drags a finger. It pauses before lifting, so that the drag does not become a fling.
    void drag(const Target &from, const Target &to, Duration duration = 300ms);
    void dragBy(const Target &from, QPointF offset, Duration duration = 300ms);
    /// Moves a finger for 96 ms at `velocity`, in pixels per second, and lifts it while it is
    /// moving.
    void fling(const Target &from, QPointF velocity);
    /// Pinches with two fingers, left and right of the target. The distance between them changes
    /// from `fromSpan` to `toSpan`.
    void pinch(const Target &target, qreal fromSpan, qreal toSpan, Duration duration = 300ms);
    /// Types `text` by tapping the open on-screen keyboard, using Shift and the symbol layers as
    /// needed. A line break taps Enter.
    void typeOnScreen(const QString &text, Caller caller = Caller());
    void scan(const QString &barcode) { m_keyboard.scan(barcode); }
    /// Lets the test end with a finger still down, which would otherwise fail it.
    void allowFingersDown() { m_allowsFingersDown = true; }
    /// Takes the focus from the window, as another program would.
    void loseFocus();
    /// Gives `event` a timestamp from the clock, sends it to the window, and lets the window paint.
    void send(QInputEvent &event);

    // Time

    /// Advances the clock. Timers fire at their exact times, and all windows on this clock paint
    /// every frame along the way.
    void advance(Duration span);
    /// Advances the clock until nothing is animating. Returns false if that takes longer than
    /// `limit`.
    bool settle(Duration limit = 10s);
    /// Runs the real event loop until `condition` holds, while the virtual clock stands still. Use
    /// it to wait for a thread or a socket. Returns false after `limit` of real time.
    [[nodiscard]] bool waitUntil(const std::function<bool()> &condition, Duration limit = 5s);

    // Pixels

    /// Returns the window's frame buffer, as the partial repaints so far have left it. It first
    /// waits for pictures to load.
    QImage screenshot();
    /// The colour in the frame buffer at a point of the scene.
    QRgb pixelAt(const Target &target);
    /// Measures and paints every node again, and returns whether the result equals what the frame
    /// buffer already showed. It is false if a widget has forgotten a `repaint()` or a
    /// `relayout()`. The pixels must be exactly equal, except where a QPainter drew under a clip,
    /// as after `Painted::update(rect)`. There its rounding may differ by 12 levels in 255.
    bool matchesFullRepaint();

private:
    friend class Touchscreen;

    Stage(std::shared_ptr<VirtualClock> clock, QSize size);

    void open();
    void renderWindows();
    void reportFingerDown(Caller pressedAt);
    [[noreturn]] static void failAsWrongType(const std::type_info &type, const Node &node,
                                             Caller caller);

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
