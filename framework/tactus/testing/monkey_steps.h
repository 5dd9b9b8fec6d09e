#pragma once

#include <tactus/testing/meddler.h>
#include <tactus/testing/monkey.h>

#include <QRandomGenerator>

namespace tactus::test {

/// One thing that a monkey does. It can be done in any state, so that any steps can be left out.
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
        LetGo, ///< Lifts all fingers and buttons, and takes the mouse away.
    };

    Action action;
    int number = 0; ///< The finger, button, notches, key, milliseconds, value or way of removal.
    QPointF point{}; ///< For Slide, an offset.

    QString toString() const;
};

/// Picks steps that suit the state of a stage, and carries out any.
class MonkeyHands {
public:
    MonkeyHands(Stage &stage, const MonkeyOptions &options)
        : m_stage(stage), m_options(options), m_meddler(stage.scene(), options.mayRemove)
    {
    }

    MonkeyStep pick(QRandomGenerator &random) const;
    void perform(const MonkeyStep &step);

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
