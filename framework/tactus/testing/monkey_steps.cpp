#include <tactus/testing/monkey_steps.h>

#include <tactus/testing/diagnosis.h>

#include <QKeySequence>

namespace tactus::test {

QString MonkeyStep::toString() const
{
    const QString where = QStringLiteral("(%1, %2)").arg(point.x()).arg(point.y());
    const QString finger = QStringLiteral("finger %1").arg(number);
    const QString button = number == Qt::LeftButton ? "the left button" : "the right button";
    switch (action) {
    case Action::Press:
        return "press " + finger + " at " + where;
    case Action::Tap:
        return "tap " + where;
    case Action::Slide:
        return "slide " + finger + " by " + where;
    case Action::Jump:
        return "move " + finger + " to " + where;
    case Action::Lift:
        return "lift " + finger;
    case Action::MouseMove:
        return "move the mouse to " + where;
    case Action::MousePress:
        return "press " + button + " at " + where;
    case Action::MouseRelease:
        return "release " + button;
    case Action::Wheel:
        return QStringLiteral("turn the wheel by %1 at ").arg(number) + where;
    case Action::Key:
        return "tap the key " + QKeySequence(number).toString();
    case Action::Wait:
        return QStringLiteral("wait %1 ms").arg(number);
    case Action::Cancel:
        return "cancel the touches";
    case Action::Unplug:
        return "unplug the touchscreen";
    case Action::LoseFocus:
        return "lose the focus";
    case Action::SetValue:
        return QStringLiteral("set the control at %1 to %2").arg(where).arg(number);
    case Action::Remove:
        return Meddler::describeRemoval(number) + " at " + where;
    case Action::RemoveInSignal:
        return Meddler::describeRemoval(number) + " at " + where + " in its next signal";
    case Action::LetGo:
        break;
    }
    return "let go of everything";
}

MonkeyStep MonkeyHands::pick(QRandomGenerator &random) const
{
    using enum MonkeyStep::Action;
    constexpr std::array kKeys{Qt::Key_Left,      Qt::Key_Right, Qt::Key_Up,     Qt::Key_Down,
                               Qt::Key_Tab,       Qt::Key_Tab,   Qt::Key_Return, Qt::Key_Escape,
                               Qt::Key_Backspace, Qt::Key_Space, Qt::Key_7,      Qt::Key_W};
    if ((m_options.setsValues || m_options.mayRemove) && random.bounded(10) == 0)
        return pickMeddling(random);
    const int roll = random.bounded(100);
    if (roll < 60)
        return pickTouch(random);
    if (roll < 75)
        return pickMouse(random);
    if (roll < 85)
        return {Key, kKeys[random.bounded(int(kKeys.size()))]};
    if (roll < 88)
        return {std::array{Cancel, Unplug, LoseFocus}[random.bounded(3)]};
    if (roll < 91)
        return {LetGo};
    // An occasional wait is long enough for a resting finger to be cancelled as lost.
    return {Wait, random.bounded(20) == 0 ? 31'000 : random.bounded(600)};
}

QPointF MonkeyHands::pickPoint(QRandomGenerator &random) const
{
    const QRectF screen = m_stage.scene().root().rect();
    QRectF area = screen;
    if (random.bounded(2) == 0) {
        std::vector<Node *> targets = nodesBelow(m_stage.scene().root());
        std::erase_if(targets, [&](const Node *node) {
            return !node->isActive()
                || !(node->handlerMask() & maskOf(EventType::Down, EventType::Click))
                || !node->sceneRect().intersects(screen);
        });
        // Try a few times to find a target that is not covered.
        for (int tries = 0; tries < 8 && !targets.empty(); ++tries) {
            const Node *target = targets[random.bounded(int(targets.size()))];
            area &= target->sceneRect();
            if (target->contains(m_stage.events().raycast(area.center()).node))
                break;
            area = screen;
        }
    }
    const qreal x = area.left() + random.bounded(area.width());
    const qreal y = area.top() + random.bounded(area.height());
    return {std::floor(x * 4) / 4, std::floor(y * 4) / 4};
}

MonkeyStep MonkeyHands::pickTouch(QRandomGenerator &random) const
{
    using enum MonkeyStep::Action;
    const int roll = random.bounded(100);
    const int down = int(m_fingers.size());
    if (down == 0 || (roll < 30 && down < m_options.fingers)) {
        int free = 0;
        while (m_fingers.contains(free))
            ++free;
        return {random.bounded(3) == 0 ? Tap : Press, free, pickPoint(random)};
    }
    const int finger = std::next(m_fingers.begin(), random.bounded(down))->first;
    if (roll < 55)
        return {Slide, finger, QPoint{random.bounded(-60, 61), random.bounded(-60, 61)}};
    return roll < 60 ? MonkeyStep{Jump, finger, pickPoint(random)} : MonkeyStep{Lift, finger};
}

MonkeyStep MonkeyHands::pickMouse(QRandomGenerator &random) const
{
    using enum MonkeyStep::Action;
    constexpr std::array kActions{MouseMove,    MouseMove,    MousePress,
                                  MouseRelease, MouseRelease, Wheel};
    const MonkeyStep::Action action = kActions[random.bounded(int(kActions.size()))];
    const int button = random.bounded(4) > 0 ? Qt::LeftButton : Qt::RightButton;
    return {action, action == Wheel ? random.bounded(-3, 4) : button, pickPoint(random)};
}

MonkeyStep MonkeyHands::pickMeddling(QRandomGenerator &random) const
{
    using enum MonkeyStep::Action;
    const std::vector<Touch> &down = m_stage.events().input().fingersDown();
    const bool isUnderFinger = !down.empty() && random.bounded(4) > 0;
    const QPointF point =
        isUnderFinger ? down[random.bounded(int(down.size()))].position : pickPoint(random);
    // Remove nodes less often than setting values, so that some of the screen is left to test.
    if (m_options.setsValues && (!m_options.mayRemove || random.bounded(3) > 0))
        return {SetValue, random.bounded(100), point};
    return {random.bounded(2) == 0 ? Remove : RemoveInSignal, random.bounded(Meddler::kRemovals),
            point};
}

void MonkeyHands::perform(const MonkeyStep &step)
{
    using enum MonkeyStep::Action;
    m_meddler.finishDeleteLater();
    m_hasUsedMouse |= step.action >= MouseMove && step.action <= Wheel;
    switch (step.action) {
    case Press:
    case Slide:
    case Jump:
    case Lift:
        return useFinger(step);
    case Tap:
        return m_stage.tap(step.point);
    case MouseMove:
        return m_stage.mouse().moveTo(step.point);
    case MousePress:
        m_stage.mouse().moveTo(step.point);
        return m_stage.mouse().press(Qt::MouseButton(step.number));
    case MouseRelease:
        return m_stage.mouse().release(Qt::MouseButton(step.number));
    case Wheel:
        return m_stage.mouse().wheel(step.point, QPointF(0, step.number));
    case Key:
        return m_stage.keyboard().tap(step.number, {},
                                      step.number < 128 ? QString(QChar(step.number)) : QString());
    case Wait:
        return wait(step.number * 1ms);
    case Cancel:
        m_fingers.clear();
        return m_stage.touchscreen().cancel();
    case Unplug:
        m_fingers.clear();
        return m_stage.touchscreen().unplug();
    case LoseFocus:
        return m_stage.loseFocus();
    case SetValue:
        m_meddler.setValueAt(step.point, step.number);
        return m_stage.advance({});
    case Remove:
        m_meddler.removeAt(step.point, step.number);
        return m_stage.advance({});
    case RemoveInSignal:
        return m_meddler.removeInNextSignal(step.point, step.number);
    case LetGo:
        return letGo();
    }
}

bool MonkeyHands::matchesFullRepaint()
{
    m_meddler.setPaused(true);
    const bool matches = m_stage.matchesFullRepaint();
    m_meddler.setPaused(false);
    return matches;
}

void MonkeyHands::useFinger(const MonkeyStep &step)
{
    using enum MonkeyStep::Action;
    const auto finger = m_fingers.find(step.number);
    if (finger == m_fingers.end()) {
        if (step.action == Press)
            m_fingers.emplace(step.number, m_stage.press(step.point));
    } else if (step.action == Slide) {
        finger->second.moveBy(step.point, 32ms);
    } else if (step.action == Lift) {
        finger->second.lift();
        m_fingers.erase(finger);
    } else {
        finger->second.moveTo(step.point);
    }
}

/// Advances the clock, but paints only during the first second. A spinner would otherwise cost
/// thousands of frames.
void MonkeyHands::wait(Duration span)
{
    const Duration painted = std::min<Duration>(span, 1s);
    m_stage.advance(painted);
    m_stage.clock().advance(span - painted);
    m_stage.advance({});
}

void MonkeyHands::letGo()
{
    for (auto &[number, finger] : std::exchange(m_fingers, {}))
        finger.lift();
    if (std::exchange(m_hasUsedMouse, false)) {
        m_stage.mouse().release(Qt::LeftButton);
        m_stage.mouse().release(Qt::RightButton);
        m_stage.mouse().moveTo({-10, -10});
    }
}

} // namespace tactus::test
