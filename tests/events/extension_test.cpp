#include <support/fixtures.h>

using namespace tactus;
using namespace suite;

namespace {

/// Seats 40 pixels wide, with aisles of 10 between them that hit nothing.
class SeatRaycaster : public Raycaster {
public:
    explicit SeatRaycaster(Node &map) : Raycaster(&map), m_map(map) { }

    void raycast(QPointF point, std::vector<Hit> &hits) override
    {
        const QPointF local = m_map.mapFromScene(point);
        if (m_map.rect().contains(local) && int(local.x()) % 50 < 40)
            hits.push_back({.node = &m_map, .item = int(local.x()) / 50});
    }

private:
    Node &m_map;
};

class FixedRaycaster : public Raycaster {
public:
    std::vector<Hit> answer;

    void raycast(QPointF, std::vector<Hit> &hits) override
    {
        hits.insert(hits.end(), answer.begin(), answer.end());
    }
};

/// Presses the middle of the scene for as long as its pedal is down.
class PedalModule : public InputModule {
public:
    using InputModule::InputModule;

    bool isPlugged = false;
    bool isDown = false;
    int ticks = 0;

private:
    void tick() override { ++ticks; }
    bool wantsActivation() const override { return isPlugged; }

    void process() override
    {
        const QPointF middle(400, 300);
        Pointer &pedal = pointer(0);
        pedal.locate(middle, {}, events().raycast(middle), events().now());
        if (isDown && !pedal.isPressed())
            pedal.press();
        else if (!isDown && pedal.isPressed())
            pedal.release();
    }
};

} // namespace

class ExtensionTest : public QObject {
    Q_OBJECT

private slots:
    void aCustomRaycasterPicksSeats()
    {
        test::Stage stage;
        Node &map = stage.show<Node>(at(100, 100, 500, 50));
        map.setHitTarget(false);
        stage.events().addRaycaster(*new SeatRaycaster(map));
        QList<int> picked;
        EventTrigger::of(map).on<EventType::Click>(
            [&](PointerEvent &event) { picked += event.hit.item; });
        for (const qreal x : {110, 145, 260})
            stage.tap({x, 120});
        map.setVisible(false);
        stage.tap({110, 120});
        QCOMPARE(picked, QList({0, 3}));
    }

    void hitsAreSortedAcrossRaycasters()
    {
        test::Stage stage;
        Node *node = &stage.show<Node>();
        FixedRaycaster earlier;
        FixedRaycaster later;
        earlier.answer = {{.node = node, .item = 8},
                          {.node = node, .distance = 1, .item = 10},
                          {.node = node, .item = 9},
                          {.node = node, .depth = 9, .distance = 5, .item = 7},
                          {.node = node, .order = 1, .item = 3},
                          {.node = node, .priority = 1, .layer = -5, .item = 1}};
        later.answer = {{.node = node, .depth = -1, .item = 6},
                        {.node = node, .layer = 1, .order = -5, .item = 2}};
        stage.events().addRaycaster(earlier);
        stage.events().addRaycaster(later);
        QList<int> items;
        for (const Hit &hit : stage.events().raycastAll({1, 1}))
            items += hit.item;
        QCOMPARE(items, QList({1, 2, 3, 6, 7, 8, 9, 10}));
        QCOMPARE(stage.events().raycast({1, 1}).raycaster, &earlier);
    }

    void aSwitchOfModuleCancelsAndLosesNoInput()
    {
        using enum EventType;
        test::Stage stage;
        EventLog log;
        log.watch(stage.show<Node>({.name = "a"}), {Down, Up, Click});
        auto &pedal = stage.events().addModule<PedalModule>();
        test::Finger finger = stage.press("a");
        QCOMPARE(log.take(), "down a");
        QVERIFY(pedal.ticks > 0);

        pedal.isPlugged = pedal.isDown = true;
        QCOMPARE(stage.events().update(), EventSystem::UpdateResult::SwitchedModule);
        QCOMPARE(log.take(), "up a cancelled");
        finger.lift();
        QCOMPARE(log.take(), "down a");
        pedal.isDown = false;
        QCOMPARE(stage.events().update(), EventSystem::UpdateResult::Processed);
        QCOMPARE(log.take(), "up a, click a");

        pedal.isPlugged = false;
        stage.advance(1s);
        stage.tap("a");
        QCOMPARE(log.take(), "down a, up a, click a");
    }

    void anInjectedSourceNeedsNoNewModule()
    {
        test::Stage stage;
        EventLog log;
        log.watch(stage.show<Node>({.name = "a"}), {EventType::Click});
        InputSource remote;
        stage.events().setInputSource(&remote);
        remote.addTouch({0, Touch::Phase::Began, {5, 5}});
        remote.addTouch({0, Touch::Phase::Ended, {5, 5}});
        stage.events().update();
        stage.events().setInputSource(nullptr);
        QCOMPARE(log.take(), "click a");
    }

    void theFirstTapAfterEnablingCounts()
    {
        test::Stage stage;
        EventLog log;
        log.watch(stage.show<Node>({.name = "a"}), {EventType::Click});
        stage.events().setEnabled(false);
        stage.tap("a");
        QCOMPARE(log.take(), "");
        stage.events().setEnabled(true);
        stage.tap("a");
        QCOMPARE(log.take(), "click a");
    }
};

TACTUS_TEST(ExtensionTest)
#include "extension_test.moc"
