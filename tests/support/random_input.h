#pragma once

#include <tactus/testing/stage.h>

#include <QRandomGenerator>

namespace suite {

/// Several fingers, a mouse and keys, with cancels, lost focus and pauses among them.
class RandomInput {
public:
    RandomInput(tactus::test::Stage &stage, quint32 seed) : m_stage(stage), m_random(seed) { }

    void step()
    {
        using namespace std::chrono_literals;
        const int action = m_random.bounded(100);
        if (action < 60)
            touch(action);
        else if (action < 78)
            useMouse();
        else if (action < 88)
            pressKey();
        else if (action < 90)
            interrupt();
        else
            m_stage.advance(m_random.bounded(20) == 0 ? 31s : m_random.bounded(400) * 1ms);
    }

    /// Lifts all fingers and buttons, and takes the mouse away.
    void letGo()
    {
        for (tactus::test::Finger &finger : std::exchange(m_fingers, {}))
            finger.lift();
        m_stage.mouse().release(Qt::LeftButton);
        m_stage.mouse().release(Qt::RightButton);
        m_stage.mouse().moveTo({-10, -10});
    }

private:
    QPointF anywhere()
    {
        const QSizeF size = m_stage.scene().size();
        return {m_random.bounded(size.width()), m_random.bounded(size.height())};
    }

    void touch(int action)
    {
        using namespace std::chrono_literals;
        if (m_fingers.empty() || (action < 14 && m_fingers.size() < 5)) {
            m_fingers.push_back(m_stage.press(anywhere()));
            return;
        }
        const auto finger = m_fingers.begin() + m_random.bounded(int(m_fingers.size()));
        if (action < 28) {
            finger->moveBy({m_random.bounded(80.0) - 40, m_random.bounded(80.0) - 40}, 32ms);
        } else if (action < 31) {
            finger->moveTo(anywhere());
        } else {
            finger->lift();
            m_fingers.erase(finger);
        }
    }

    void useMouse()
    {
        const Qt::MouseButton button = m_random.bounded(4) ? Qt::LeftButton : Qt::RightButton;
        switch (m_random.bounded(6)) {
        case 0:
            return m_stage.mouse().press(button);
        case 1:
        case 2:
            return m_stage.mouse().release(button);
        case 3:
            return m_stage.mouse().wheel({0, m_random.bounded(2) ? 1.0 : -1.0});
        default:
            return m_stage.mouse().moveTo(anywhere());
        }
    }

    void pressKey()
    {
        constexpr std::array kKeys{Qt::Key_Left, Qt::Key_Right,  Qt::Key_Up,     Qt::Key_Down,
                                   Qt::Key_Tab,  Qt::Key_Return, Qt::Key_Escape, Qt::Key_Backspace};
        if (m_random.bounded(8) == 0)
            m_stage.keyboard().type("7");
        else
            m_stage.keyboard().tap(kKeys[m_random.bounded(int(kKeys.size()))]);
    }

    void interrupt()
    {
        const int kind = m_random.bounded(3);
        if (kind == 0)
            return m_stage.loseFocus();
        m_fingers.clear();
        kind == 1 ? m_stage.touchscreen().cancel() : m_stage.touchscreen().unplug();
    }

    tactus::test::Stage &m_stage;
    QRandomGenerator m_random;
    std::vector<tactus::test::Finger> m_fingers;
};

} // namespace suite
