#include <support/fixtures.h>

#include <tactus/testing/monkey.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/toggle.h>

#include <QRandomGenerator>

using namespace tactus;
using namespace suite;

namespace {

/// A scene whose handlers hide, move and destroy its nodes.
class Battlefield {
public:
    Battlefield(test::Stage &stage, quint32 seed) : m_stage(stage), m_random(seed)
    {
        stage.events().setHoversToParents(seed % 3 != 0);
        while (m_nodes.size() < 14)
            addNode();
    }

    ~Battlefield() { m_stage.scene().canvas().destroyChildren(); }

    int clicks = 0;

    void meddle()
    {
        Node *node = anyNode();
        if (!node)
            return addNode();
        switch (m_random.bounded(12)) {
        case 0:
            node->destroy();
            return addNode();
        case 1:
            delete node;
            return addNode();
        case 2:
            return node->setVisible(false);
        case 3:
            node->setVisible(false);
            [[fallthrough]];
        case 4:
        case 5:
            if (Node *other = anyNode())
                other->setVisible(true);
            return;
        case 6:
            return node->setGeometry(anyRect());
        case 7:
            if (Node *parent = anyNode(); !node->contains(parent))
                node->moveTo(*parent);
            return;
        case 8:
            return node->setGroup({.interactable = m_random.bounded(3) > 0});
        case 9:
            return m_stage.events().cancelPointers(*node);
        case 10:
            m_stage.events().setEnabled(false);
            return m_stage.events().setEnabled(true);
        default:
            return m_stage.events().select(node);
        }
    }

private:
    QRectF anyRect()
    {
        return {m_random.bounded(120.0), m_random.bounded(120.0), 60 + m_random.bounded(140.0),
                60 + m_random.bounded(140.0)};
    }

    Node *anyNode()
    {
        m_nodes.removeAll(nullptr);
        return m_nodes.isEmpty() ? nullptr : m_nodes[m_random.bounded(m_nodes.size())].data();
    }

    void addNode()
    {
        Node *chosen = m_random.bounded(2) ? anyNode() : nullptr;
        Node &parent = chosen ? *chosen : m_stage.scene().canvas();
        const int kind = m_random.bounded(3);
        Node &node = kind == 0 ? parent.add<Node>()
            : kind == 1        ? static_cast<Node &>(parent.add<Button>())
                               : parent.add<Toggle>();
        node.setGeometry(anyRect());
        m_nodes.append(&node);

        using enum EventType;
        EventTrigger &trigger = EventTrigger::of(node);
        const auto handle = [&](std::initializer_list<EventType> types) {
            for (const EventType type : types)
                trigger.on(type, [this, type](Event &) { onEvent(type); });
        };
        handle({Enter, Exit, Down, Up, Click, Drop, Select, Deselect, Submit});
        if (m_random.bounded(3) == 0)
            handle({InitDrag, BeginDrag, Drag, EndDrag});
    }

    void onEvent(EventType type)
    {
        clicks += type == EventType::Click;
        if (m_random.bounded(10) == 0)
            meddle();
    }

    test::Stage &m_stage;
    QRandomGenerator m_random;
    QList<QPointer<Node>> m_nodes;
};

/// Returns how many clicks there were.
int fight(test::Monkey &monkey, quint32 seed)
{
    test::Stage stage({300, 300});
    Battlefield field(stage, seed);
    monkey.play(stage, [&field, step = 0]() mutable {
        if (++step % 10 == 0)
            field.meddle();
        return QString();
    });
    return field.clicks;
}

} // namespace

class InvariantsTest : public QObject {
    Q_OBJECT

private slots:
    void everyPressHoverAndDragEndsExactlyOnce()
    {
        int clicks = 0;
        const int seeds = std::max(30, qEnvironmentVariableIntValue("TACTUS_TEST_SEEDS"));
        for (int seed = 0; seed < seeds; ++seed) {
            test::expectSurvivesMonkey(
                {.seed = quint32(seed), .steps = 400},
                [&](test::Monkey &monkey) { clicks += fight(monkey, seed); });
        }
        QVERIFY(clicks > 10 * seeds);
    }
};

TACTUS_TEST(InvariantsTest)
#include "invariants_test.moc"
