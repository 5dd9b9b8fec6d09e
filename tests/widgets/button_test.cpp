#include <support/fixtures.h>

#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/toggle.h>

#include <QSignalSpy>

using namespace tactus;
using namespace suite;

class ButtonTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_stage.emplace();
        m_button = &m_stage->show<Button>(at(100, 100, 200, 100), "OK");
        m_clicks = 0;
        m_button->onClick(this, [this] { ++m_clicks; });
    }

    void cleanup() { m_stage.reset(); }

    void aPlainButtonClicksOnceHoweverLongItIsHeld()
    {
        hold(3s);
        QCOMPARE(m_clicks, 1);
    }

    void aCaptionMayBeSetOnEveryLayout()
    {
        struct Bar : Row {
            void adaptTo(QSizeF) override
            {
                button.setText([] { return tr("Pay"); });
            }
            Button &button = add<Button>();
        };
        QCOMPARE(m_stage->show<Bar>().button.text(), "Pay"); // A layout that never settles warns.
    }

    void aLongPressRunsInsteadOfTheClick()
    {
        const QSignalSpy longPresses(m_button, &Button::longPressed);
        hold(1s);
        QCOMPARE(longPresses.count(), 1);
        QCOMPARE(m_clicks, 0);
        hold(599ms);
        QCOMPARE(longPresses.count(), 1);
        QCOMPARE(m_clicks, 1);
    }

    void aHoldStopsWhenItIsInterrupted_data()
    {
        QTest::addColumn<QString>("how");
        for (const char *how : {"slide off", "disable", "disable group", "hide", "cancel"})
            QTest::newRow(how) << how;
    }

    void aHoldStopsWhenItIsInterrupted()
    {
        QFETCH(QString, how);
        const QSignalSpy longPresses(m_button, &Button::longPressed);
        for (const bool repeats : {false, true}) {
            m_button->setAutoRepeat(repeats ? std::optional(Button::AutoRepeat()) : std::nullopt);
            test::Finger finger = m_stage->press(*m_button);
            m_stage->advance(400ms);
            if (how == "slide off")
                finger.moveTo({10, 10});
            m_button->setInteractable(how != "disable");
            m_button->parentNode()->setGroup({.interactable = how != "disable group"});
            m_button->setVisible(how != "hide");
            if (how == "cancel")
                m_stage->events().cancelPointers(*m_button);
            m_stage->advance(2s);
            finger.lift();
            m_button->setInteractable(true);
            m_button->parentNode()->setGroup({});
            m_button->setVisible(true);
            m_stage->advance(1s);
        }
        QCOMPARE(longPresses.count(), 0);
        QCOMPARE(m_clicks, 0);
    }

    void autoRepeatClicksWhileHeld()
    {
        m_button->setAutoRepeat(Button::AutoRepeat());
        hold(100ms);
        QCOMPARE(m_clicks, 1);
        hold(850ms);
        QCOMPARE(m_clicks, 5);
    }

    void coolDownIgnoresEarlyClicks()
    {
        m_button->setCoolDown(250ms);
        for (int tap = 0; tap < 4; ++tap)
            m_stage->tap(*m_button);
        QCOMPARE(m_clicks, 2);
    }

    void aDoubleClickReplacesOnlyTheSecondClick()
    {
        m_stage->tap(*m_button);
        m_stage->tap(*m_button);
        QCOMPARE(m_clicks, 2);

        const QSignalSpy doubleClicks(m_button, &Button::doubleClicked);
        m_stage->advance(1s);
        m_stage->tap(*m_button);
        m_stage->tap(*m_button);
        QCOMPARE(m_clicks, 3);
        QCOMPARE(doubleClicks.count(), 1);

        m_stage->advance(1s);
        m_stage->press(*m_button).liftAt({10, 10});
        m_stage->tap(*m_button);
        QCOMPARE(m_clicks, 4);
        QCOMPARE(doubleClicks.count(), 1);
    }

    void thePressedLookFollowsTheFingerOffAndOn()
    {
        test::Finger finger = m_stage->press(*m_button);
        QCOMPARE(m_button->shownState(), State::Pressed);
        finger.moveTo({10, 10});
        QCOMPARE(m_button->shownState(), State::Normal);
        QCOMPARE(m_button->state(), State::Pressed);
        finger.moveTo(*m_button);
        QCOMPARE(m_button->shownState(), State::Pressed);
        finger.lift();
        QCOMPARE(m_clicks, 1);
    }

    void aGroupHasSettledBeforeAnyToggleSignals()
    {
        ToggleGroup group;
        auto &small = m_stage->show<Toggle>(at(0, 300, 100, 100));
        auto &large = m_stage->show<Toggle>(at(100, 300, 100, 100));
        small.setChecked(true);
        small.setToggleGroup(&group);
        large.setToggleGroup(&group);
        Toggle *checkedThen = nullptr;
        connect(&small, &Toggle::toggled, this, [&] { checkedThen = group.checkedToggle(); });
        m_stage->tap(large);
        QCOMPARE(checkedThen, &large);
        QVERIFY(large.isChecked() && !small.isChecked());
    }

private:
    void hold(Duration time)
    {
        test::Finger finger = m_stage->press(*m_button);
        m_stage->advance(time);
        finger.lift();
        m_stage->advance(1s);
    }

    std::optional<test::Stage> m_stage;
    Button *m_button = nullptr;
    int m_clicks = 0;
};

TACTUS_TEST(ButtonTest)
#include "button_test.moc"
