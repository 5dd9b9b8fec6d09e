#include "failures.h"

#include <tactus/scene/scene_private.h>
#include <tactus/testing/monkey.h>
#include <tactus/testing/replay.h>
#include <tactus/widgets/button.h>

using namespace tactus;
using namespace suite;

namespace {

/// Forgets that a press can be cancelled.
class StickyPad : public Node, private PressHandler {
public:
    StickyPad() : PressHandler(this) { }

private:
    void onDown(PointerEvent &) override { m_isPressed = true; }
    void onUp(PointerEvent &event) override { m_isPressed &= event.cancelled; }
    Semantics describe() const override
    {
        Semantics meaning{QAccessible::Button, "Sticky"};
        meaning.state.pressed = m_isPressed;
        return meaning;
    }

    bool m_isPressed = false;
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

    static test::Scenario withButton(const std::function<void(Button &)> &prepare)
    {
        return [prepare](test::Monkey &monkey) {
            test::Stage stage({400, 300});
            prepare(stage.show<Button>(at(300, 200, 60, 60), "Go"));
            monkey.play(stage);
        };
    }

private slots:
    void findsAStuckPressAndShrinksIt()
    {
        for (quint32 seed = 1; seed <= 5; ++seed) {
            const auto found = test::runMonkey({.seed = seed}, [](test::Monkey &monkey) {
                test::Stage stage({400, 300});
                stage.show<Button>(at(0, 0, 100, 60), "Sound");
                stage.show<StickyPad>(at(200, 100, 30, 30));
                monkey.play(stage);
            });
            QVERIFY(found);
            QCOMPARE(found->fault, "StickyPad \"Sticky\" at (215, 115) is stuck pressed");
            QVERIFY2(found->steps.size() <= 5, qPrintable(found->steps.join(", ")));

            test::Stage stage({400, 300});
            auto &pad = stage.show<StickyPad>(at(200, 100, 30, 30));
            test::replay(stage, found->replayPath);
            QVERIFY(pad.semantics().state.pressed);
        }
    }

    void findsAnEventOutOfTurn()
    {
        const auto found =
            test::runMonkey({}, withButton([](Button &button) {
                                button.onClick(&button, [&button] {
                                    PointerEvent event;
                                    event.id = 40;
                                    EventSystem::of(button)->send(&button, EventType::Up, event);
                                });
                            }));
        QVERIFY(found);
        VERIFY_CONTAINS(found->fault, "got \"up\" out of turn");
    }

    void findsAClickAfterACancel()
    {
        const auto found = test::runMonkey(
            {}, withButton([](Button &button) {
                EventTrigger::of(button).on<EventType::Up>([&button](PointerEvent &event) {
                    if (event.cancelled)
                        EventSystem::of(button)->send(&button, EventType::Click, event);
                });
            }));
        QVERIFY(found);
        VERIFY_CONTAINS(found->fault, "got \"click\" after a cancel");
    }

    void aWarningFailsTheTestWithItsSteps()
    {
        const QString failure = failureOf([] {
            test::expectSurvivesMonkey(
                {.seed = 3}, withButton([](Button &button) {
                    button.onClick(&button, [] { throw std::runtime_error("No printer"); });
                }));
        });
        VERIFY_CONTAINS(failure, "threw an exception: No printer. Seed 3, shrunk to");
        QVERIFY(QFile::exists(pathIn(failure, "Replay")));
    }

    void findsAFrameThatDiffersFromAFullRepaint()
    {
        const auto scenario = [](test::Monkey &monkey) {
            test::Stage stage({200, 200});
            auto &pad = stage.show<Swatch>(at(0, 0, 60, 60));
            stage.show<Button>(at(100, 100, 60, 60)).onClick(&pad, [&] {
                pad.setColor(0xff0000ff);
                Damage lost;
                ScenePrivate::of(stage.scene()).takeDamage(lost, false);
            });
            monkey.play(stage);
        };
        const auto found = test::runMonkey({.repaintCheckInterval = 1}, scenario);
        QVERIFY(found);
        QCOMPARE(found->fault, "The frame buffer differs from a full repaint");
    }

    void aSeedGivesTheSameStepsAndAimsAtSmallControls()
    {
        const auto clickTimes = [](quint32 seed) {
            QList<qint64> times;
            test::expectSurvivesMonkey({.seed = seed}, [&](test::Monkey &monkey) {
                test::Stage stage;
                auto &button = stage.show<Button>(at(300, 200, 20, 20));
                button.onClick(&button, [&] { times += stage.clock().now().count(); });
                monkey.play(stage);
            });
            return times;
        };
        const QList<qint64> first = clickTimes(1);
        QVERIFY(first.size() > 20);
        QCOMPARE(clickTimes(1), first);
        QVERIFY(clickTimes(2) != first);
    }

    void aScenarioHasToPlay()
    {
        QCOMPARE(test::runMonkey({}, [](test::Monkey &) {}).value().fault,
                 "The scenario does not call play()");
    }
};

TACTUS_TEST(MonkeyTest)
#include "monkey_test.moc"
