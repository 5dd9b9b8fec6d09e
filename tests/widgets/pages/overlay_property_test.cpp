#include "till.h"

#include <tactus/widgets/pages/dropdown.h>
#include <tactus/widgets/pages/page_stack.h>
#include <tactus/widgets/pages/sheet.h>
#include <tactus/widgets/pages/toast.h>

#include <random>

using namespace tactus;
using namespace tactus::test;

class OverlayPropertyTest : public QObject {
    Q_OBJECT

    /// A customer who does anything at any moment, on pages whose buttons do anything.
    struct Visit {
        std::mt19937 random;
        int opened = 0;
        int closed = 0;
        int mostReplies = 0;
        Till till{};
        PageStack &stack = till.page.add<PageStack>();
        std::vector<Finger> fingers{};

        int pick(int count) { return int(random() % unsigned(count)); }
        QPointF anywhere() { return {qreal(pick(800)), qreal(pick(480))}; }

        void fill(Node &node)
        {
            node.add<Button>({.grow = 1}, "Act").onClick(&stack, [this] { act(); });
            node.add<Dropdown>({.grow = 1}, std::vector<Text>{"Oat", "Soya"});
        }

        void furnish(Dialog &dialog)
        {
            ++opened;
            const auto reply = [this, count = std::make_shared<int>()] {
                mostReplies = std::max(mostReplies, ++*count);
            };
            fill(dialog.content());
            dialog.addAnswer({"No"});
            dialog.addAnswer({"Yes", [this] { act(); }});
            connect(&dialog, &Dialog::answered, reply);
            connect(&dialog, &Dialog::dismissed, reply);
            connect(&dialog, &Dialog::closed, [this] { ++closed; });
        }

        void act()
        {
            stack.setTransition(PageStack::Transition(pick(3)));
            Node &owner = *stack.currentPage();
            const std::array<std::function<void()>, 6> actions{
                [&] { fill(stack.push<Column>()); },
                [&] { fill(stack.replace<Column>()); },
                [&] { stack.pop(); },
                [&] { furnish(Dialog::open(owner, "Dialog")); },
                [&] { furnish(Sheet::open(owner, "Sheet", Sheet::Edge(pick(3)))); },
                [&] { Toast::show(owner, QString::number(pick(9))); }};
            actions[size_t(pick(6))]();
        }

        void step()
        {
            static constexpr std::array kKeys{Qt::Key_Tab, Qt::Key_Return, Qt::Key_Escape};
            const int choice = pick(8);
            if (choice == 0) {
                act();
            } else if (choice == 1) {
                till.stage.keyboard().tap(kKeys[size_t(pick(3))]);
            } else if (choice < 4) {
                till.stage.tap(anywhere());
            } else if (fingers.empty() || (choice == 4 && fingers.size() < 3)) {
                fingers.push_back(till.stage.press(anywhere()));
            } else if (choice == 5) {
                fingers.back().moveTo(anywhere(), 32ms);
            } else {
                fingers.back().lift();
                fingers.pop_back();
            }
            till.stage.advance(std::chrono::milliseconds(pick(300)));
        }
    };

private slots:
    void resetLeavesNothing()
    {
        for (unsigned seed = 1; seed <= 4; ++seed) {
            Visit visit{std::mt19937(seed)};
            Stage &stage = visit.till.stage;
            const QImage fresh = stage.screenshot();
            visit.fill(visit.stack.push<Column>());
            for (int step = 0; step < 60; ++step) {
                visit.step();
                QVERIFY2(stage.matchesFullRepaint(), qPrintable(QString::number(seed)));
            }
            visit.stack.destroy();
            for (Finger &finger : visit.fingers)
                finger.lift();
            QVERIFY(stage.settle());

            QVERIFY(visit.opened > 0);
            QCOMPARE(visit.closed, visit.opened);
            QVERIFY(visit.mostReplies <= 1);
            QCOMPARE(visit.till.overlayCount(), 0);
            QCOMPARE(visit.till.pageClicks, 0);
            stage.events().select(nullptr);
            stage.settle();
            QCOMPARE(stage.screenshot(), fresh);
        }
    }
};

TACTUS_TEST(OverlayPropertyTest)
#include "overlay_property_test.moc"
