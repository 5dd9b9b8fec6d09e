// Faults that other touch products have shipped, each played through the real window.
#include <support/fixtures.h>

#include <tactus/widgets/button.h>
#include <tactus/widgets/toggle.h>

#include <QMouseEvent>
#include <QSignalSpy>

using namespace tactus;
using namespace suite;

class TouchFaultsTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_stage.emplace();
        m_clicks = 0;
        m_button = &m_stage->show<Button>(at(100, 100, 200, 100), "Pay");
        m_button->onClick(this, [this] { ++m_clicks; });
    }

    void cleanup() { m_stage.reset(); }

    void aTapLeavesNoTrace()
    {
        const QImage before = m_stage->screenshot();
        test::Finger finger = m_stage->press(*m_button);
        QVERIFY(m_stage->screenshot() != before);
        finger.lift();
        QVERIFY(m_stage->settle());
        QCOMPARE(m_stage->screenshot(), before);
        QCOMPARE(m_clicks, 1);
    }

    void aPanelThatIsAMouseLeavesNoTraceEither()
    {
        const QImage before = m_stage->screenshot();
        m_stage->mouse().click(*m_button);
        QVERIFY(m_stage->settle());
        QCOMPARE(m_stage->screenshot(), before);
        m_stage->mouse().moveTo({150, 150});
        QCOMPARE(m_button->shownState(), State::Highlighted);
    }

    void anInterruptedPressNeverClicks_data()
    {
        QTest::addColumn<QString>("how");
        for (const char *how : {"cancel", "unplug", "lose focus", "hide", "rest", "press again"})
            QTest::newRow(how) << how;
    }

    void anInterruptedPressNeverClicks()
    {
        QFETCH(QString, how);
        const QImage before = m_stage->screenshot();
        test::Finger finger = m_stage->press(*m_button);
        if (how == "cancel")
            m_stage->touchscreen().cancel();
        if (how == "unplug")
            m_stage->touchscreen().unplug();
        if (how == "lose focus")
            m_stage->loseFocus();
        if (how == "hide")
            m_stage->window().hide();
        if (how == "rest")
            m_stage->advance(30s);
        if (how == "press again")
            m_stage->touchscreen().press({700, 500}, 0);
        QVERIFY(!m_button->isPressed());

        m_stage->window().show();
        QVERIFY(QTest::qWaitForWindowExposed(&m_stage->window()));
        finger.lift();
        m_stage->advance(1s);
        QCOMPARE(m_clicks, 0);
        QCOMPARE(m_stage->screenshot(), before);
        m_stage->tap(*m_button);
        QCOMPARE(m_clicks, 1);
    }

    void aMouseThatLostItsReleaseNeverClicks()
    {
        m_stage->mouse().moveTo(*m_button);
        m_stage->mouse().press();
        sendMouse(QEvent::MouseMove, Qt::NoButton, Qt::MouseEventNotSynthesized);
        QVERIFY(!m_button->isPressed());
        m_stage->mouse().release();

        m_stage->advance(1s);
        m_stage->mouse().press();
        m_stage->advance(30s);
        QVERIFY(!m_button->isPressed());
        m_stage->mouse().release();
        QCOMPARE(m_clicks, 0);
    }

    void anEmulatedMouseAddsNoClick_data()
    {
        QTest::addColumn<Qt::MouseEventSource>("source");
        QTest::addColumn<bool>("afterLift");
        QTest::newRow("by Qt") << Qt::MouseEventSynthesizedByQt << false;
        QTest::newRow("by the system") << Qt::MouseEventSynthesizedBySystem << true;
        QTest::newRow("unmarked") << Qt::MouseEventNotSynthesized << false;
        QTest::newRow("unmarked, after the lift") << Qt::MouseEventNotSynthesized << true;
    }

    void anEmulatedMouseAddsNoClick()
    {
        QFETCH(Qt::MouseEventSource, source);
        QFETCH(bool, afterLift);
        test::Finger finger = m_stage->press(*m_button);
        if (!afterLift)
            sendMouse(QEvent::MouseButtonPress, Qt::LeftButton, source);
        m_stage->advance(80ms);
        finger.lift();
        if (afterLift)
            sendMouse(QEvent::MouseButtonPress, Qt::LeftButton, source);
        sendMouse(QEvent::MouseButtonRelease, Qt::NoButton, source);
        QCOMPARE(m_clicks, 1);

        m_stage->advance(500ms);
        m_stage->mouse().click(*m_button);
        QCOMPARE(m_clicks, 2);
    }

    void aTouchpadIsNoTouchscreen()
    {
        test::Touchscreen pad(*m_stage, QInputDevice::DeviceType::TouchPad);
        pad.press(*m_button).lift();
        QCOMPARE(m_clicks, 0);
    }

    void aDropoutFlipsASwitchOnce()
    {
        auto &toggle = m_stage->show<Toggle>(at(400, 100, 200, 100));
        const QSignalSpy flips(&toggle, &Toggle::toggled);
        for (const QPointF wobble : {QPointF(), QPointF(4, 3)}) {
            test::Finger finger = m_stage->press(toggle.sceneRect().center() + wobble);
            m_stage->advance(142ms);
            finger.lift();
            m_stage->advance(15ms);
        }
        QCOMPARE(flips.count(), 1);
    }

    void quickTapsAreNoBounce()
    {
        m_stage->tap(*m_button);
        m_stage->advance(20ms);
        m_stage->press(*m_button).lift();
        QCOMPARE(m_clicks, 2);
        m_stage->press({110, 110}).lift();
        QCOMPARE(m_clicks, 3);
    }

    void timestampsMayWrapOrStandStill()
    {
        m_stage->advance(0x100000000 * 1ms - 60ms);
        m_stage->tap(*m_button);
        m_stage->advance(1s);
        QCOMPARE(m_clicks, 1);

        const QPointF point = m_button->sceneRect().center();
        for (int tap = 0; tap < 3; ++tap) {
            for (const QEvent::Type type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease}) {
                const auto held = type == QEvent::MouseButtonPress ? Qt::LeftButton : Qt::NoButton;
                QMouseEvent unstamped(type, point, point, Qt::LeftButton, held, {});
                QCoreApplication::sendEvent(&m_stage->window(), &unstamped);
                m_stage->advance(60ms);
            }
        }
        QCOMPARE(m_clicks, 4);
    }

    void aFlickIsNoTap()
    {
        auto &list = m_stage->show<Draggable>();
        m_button->moveTo(list);
        m_stage->press({120, 120}).liftAt({280, 180});
        QCOMPARE(m_clicks, 0);
    }

    void aHandlerMayReplaceItsPage_data()
    {
        QTest::addColumn<bool>("deletes");
        QTest::newRow("destroy") << false;
        QTest::newRow("delete") << true;
    }

    void aHandlerMayReplaceItsPage()
    {
        QFETCH(bool, deletes);
        int pages = 0;
        std::function<void()> build = [&] {
            Node &page = m_stage->window().add<Swatch>(0xff000000 + ++pages);
            page.add<Button>(at(0, 0, 100, 100, "other"));
            page.add<Button>(at(100, 0, 100, 100, "next")).onClick(this, [&] {
                deletes ? delete &page : page.destroy();
                build();
            });
        };
        build();
        test::Finger resting = m_stage->press("other");
        for (int i = 0; i < 3; ++i)
            m_stage->tap("next");
        QVERIFY(!m_stage->find<Button>("other").isPressed());
        resting.lift();
        QCOMPARE(m_stage->pixelAt({500, 500}), 0xff000004);
    }

    void tenFingersEachKeepTheirOwn()
    {
        std::vector<Draggable *> knobs;
        std::vector<test::Finger> fingers;
        for (int i = 0; i < 8; ++i) {
            knobs.push_back(&m_stage->show<Draggable>(at(90 * i, 400, 60, 60)));
            fingers.push_back(m_stage->press(*knobs.back()));
        }
        auto &other = m_stage->show<Button>(at(400, 100, 200, 100));
        fingers.push_back(m_stage->press(*m_button));
        fingers.push_back(m_stage->press(other));
        for (int i = 0; i < 8; ++i)
            fingers[i].moveBy({0, i % 2 ? 100.0 : -100.0}, 50ms);
        QVERIFY(m_button->isPressed() && other.isPressed());
        for (int i = 0; i < 8; ++i)
            QCOMPARE(knobs[i]->geometry().topLeft(), QPointF(90 * i, i % 2 ? 500 : 300));
        for (test::Finger &finger : fingers)
            finger.lift();
        QCOMPARE(m_clicks, 1);
    }

    void twoPanelsMayUseTheSameIds()
    {
        auto &other = m_stage->show<Button>(at(400, 100, 200, 100));
        test::Touchscreen second(*m_stage);
        test::Finger first = m_stage->press(*m_button);
        second.press(other);
        QVERIFY(m_button->isPressed() && other.isPressed());
        second.cancel();
        QVERIFY(m_button->isPressed() && !other.isPressed());
        first.lift();
        QCOMPARE(m_clicks, 1);
    }

    void aRestingPalmDisturbsNothing()
    {
        auto &knob = m_stage->show<Draggable>(at(400, 100, 100, 100));
        auto &background = m_stage->show<Button>(at(0, 400, 800, 200));
        const QSignalSpy backgroundClicks(&background, &Button::clicked);
        test::Finger palm = m_stage->press(background);
        for (int round = 1; round <= 6; ++round) {
            m_stage->tap(*m_button);
            test::Finger finger = m_stage->press(knob);
            finger.moveBy({30, 0}, 100ms);
            finger.lift();
            m_stage->advance(10s);
            QCOMPARE(m_clicks, round);
            QCOMPARE(knob.geometry().x(), 400 + 30 * round);
        }
        palm.lift();
        QCOMPARE(backgroundClicks.count(), 0);
    }

    void aHoldToRunControlMayRestLonger()
    {
        EventTrigger::of(*m_button).on<EventType::Down>(
            [](PointerEvent &event) { event.restLimit = 5min; });
        m_stage->press(*m_button);
        m_stage->advance(299s);
        QVERIFY(m_button->isPressed());
        m_stage->advance(1s);
        QVERIFY(!m_button->isPressed());
        m_stage->touchscreen().cancel();
    }

private:
    void sendMouse(QEvent::Type type, Qt::MouseButtons held, Qt::MouseEventSource source)
    {
        const QPointF point = m_button->sceneRect().center();
        QMouseEvent event(type, point, point, point,
                          type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, held, {},
                          source);
        m_stage->send(event);
    }

    std::optional<test::Stage> m_stage;
    Button *m_button = nullptr;
    int m_clicks = 0;
};

TACTUS_TEST(TouchFaultsTest)
#include "touch_faults_test.moc"
