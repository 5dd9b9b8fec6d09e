#pragma once

#include <tactus/testing/meddler.h>
#include <tactus/testing/monkey.h>

#include <QRandomGenerator>

namespace tactus::test {

/// One action of the monkey. Every step is valid in any state, so shrinking can drop any of them.
struct MonkeyStep {
    enum class Action : quint8 {
        Press,
        Tap,
        Slide,
        Jump,
        Lift,
        MouseMove,
        MousePress,
        MouseRelease,
        Wheel,
        Key,
        Wait,
        Cancel,
        Unplug,
        LoseFocus,
        SetValue,
        Remove,
        RemoveInSignal, ///< Removes a node when it, or one below it, next emits a signal.
        LetGo, ///< Lifts all fingers and buttons, and moves the mouse away.
    };

    Action action;
    /// Depending on the action, this is the finger, button, wheel notches, key, milliseconds, value
    /// or kind of removal.
    int number = 0;
    QPointF point{}; ///< The position, or the offset for Slide.

    QString toString() const;
};

/// Picks random steps that suit the current state of a stage, and performs steps on it.
class MonkeyHands {
public:
    MonkeyHands(Stage &stage, const MonkeyOptions &options)
        : m_stage(stage), m_options(options), m_meddler(stage.scene(), options.mayRemove)
    {
    }

    MonkeyStep pick(QRandomGenerator &random) const;
    void perform(const MonkeyStep &step);
    /// Like `Stage::matchesFullRepaint`, but the layout that it runs sets off no removal.
    bool matchesFullRepaint();

private:
    QPointF pickPoint(QRandomGenerator &random) const;
    MonkeyStep pickTouch(QRandomGenerator &random) const;
    MonkeyStep pickMouse(QRandomGenerator &random) const;
    MonkeyStep pickMeddling(QRandomGenerator &random) const;
    void useFinger(const MonkeyStep &step);
    void wait(Duration span);
    void letGo();

    Stage &m_stage;
    const MonkeyOptions &m_options;
    Meddler m_meddler;
    std::map<int, Finger> m_fingers;
    bool m_hasUsedMouse = false;
};

} // namespace tactus::test
