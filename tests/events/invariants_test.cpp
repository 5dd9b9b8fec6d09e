#include <support/fixtures.h>
#include <support/random_input.h>

#include <tactus/widgets/button.h>
#include <tactus/widgets/toggle.h>

using namespace tactus;
using namespace suite;

namespace {

/// A scene whose handlers hide, move and destroy its nodes, and which checks every event.
class Battlefield : public QObject {
public:
    Battlefield(test::Stage &stage, quint32 seed) : m_stage(stage), m_random(seed)
    {
        stage.events().setHoversToParents(seed % 3 != 0);
        while (m_nodes.size() < 14)
            addNode();
    }

    ~Battlefield() override { m_stage.scene().canvas().destroyChildren(); }

    QStringList faults;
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

    void expectNothingOpen()
    {
        for (const auto &[key, isOpen] : m_open) {
            if (isOpen)
                faults += QString("%1 is never closed").arg(nameOf(std::get<EventType>(key)));
        }
        for (Node *node : std::as_const(m_nodes)) {
            const auto *widget = qobject_cast<Selectable *>(node);
            if (widget && (widget->isPressed() || widget->state() == State::Highlighted))
                faults += "a widget is pressed or highlighted without a pointer";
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
        const int serial = ++m_serial;
        EventTrigger &trigger = EventTrigger::of(node);
        const auto handle = [&](std::initializer_list<EventType> types) {
            for (const EventType type : types)
                trigger.on(type,
                           [this, serial, type](Event &event) { onEvent(serial, type, event); });
        };
        handle({Enter, Exit, Down, Up, Click, Drop, Select, Deselect, Submit});
        if (m_random.bounded(3) == 0)
            handle({InitDrag, BeginDrag, Drag, EndDrag});

        const auto forget = [this, serial] {
            std::erase_if(m_open,
                          [&](const auto &entry) { return std::get<0>(entry.first) == serial; });
        };
        connect(&trigger, &EventTrigger::cutOff, this, forget);
        connect(&trigger, &QObject::destroyed, this, forget);
    }

    void onEvent(int serial, EventType type, Event &event)
    {
        using enum EventType;
        if (carriesPointer(type)) {
            const auto &pointer = static_cast<PointerEvent &>(event);
            for (const auto &[opens, closes] :
                 {std::pair(Down, Up), {Enter, Exit}, {BeginDrag, EndDrag}}) {
                if ((type == opens || type == closes)
                    && std::exchange(m_open[{serial, pointer.id, opens}], type == opens)
                        == (type == opens)) {
                    faults += QString("%1 out of turn").arg(nameOf(type));
                }
            }
            if (type == Down)
                m_wasCancelled[pointer.id] = false;
            m_wasCancelled[pointer.id] |= pointer.cancelled;
            if ((type == Click || type == Drop) && m_wasCancelled[pointer.id])
                faults += QString("%1 after a cancel").arg(nameOf(type));
            clicks += type == Click;
        }
        if (m_random.bounded(10) == 0)
            meddle();
    }

    test::Stage &m_stage;
    QRandomGenerator m_random;
    QList<QPointer<Node>> m_nodes;
    std::map<std::tuple<int, int, EventType>, bool> m_open;
    std::map<int, bool> m_wasCancelled;
    int m_serial = 0;
};

} // namespace

class InvariantsTest : public QObject {
    Q_OBJECT

private slots:
    void everyPressHoverAndDragEndsExactlyOnce()
    {
        int clicks = 0;
        const int seeds = std::max(30, qEnvironmentVariableIntValue("TACTUS_TEST_SEEDS"));
        for (int seed = 0; seed < seeds; ++seed) {
            test::Stage stage({300, 300});
            Battlefield field(stage, seed);
            RandomInput input(stage, seed);
            for (int step = 1; step <= 400; ++step) {
                input.step();
                if (step % 10 == 0)
                    field.meddle();
                if (step % 50 == 0) {
                    input.letGo();
                    field.expectNothingOpen();
                }
                QVERIFY2(field.faults.isEmpty(),
                         qPrintable(QString("seed %1, step %2: ").arg(seed).arg(step)
                                    + field.faults.join("; ")));
            }
            clicks += field.clicks;
        }
        QVERIFY(clicks > 10 * seeds);
    }
};

TACTUS_TEST(InvariantsTest)
#include "invariants_test.moc"
