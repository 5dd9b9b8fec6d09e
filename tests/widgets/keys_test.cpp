#include <support/fixtures.h>

#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/button.h>

using namespace tactus;
using namespace suite;

namespace {

/// A row of buttons named "a" to "h".
class KeyStage : public test::Stage {
public:
    KeyStage()
    {
        for (const QChar letter : QString("abcdefgh"))
            row.add<Button>({.name = letter}).onClick(&row, [this, letter] { clicked += letter; });
    }

    QString selection() { return events().selected() ? events().selected()->objectName() : ""; }

    Row &row = show<Row>();
    QString clicked;
};

} // namespace

class KeysTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstKeyOnlyRevealsTheSelection()
    {
        KeyStage stage;
        stage.keyboard().tap(Qt::Key_Right);
        QCOMPARE(stage.selection(), "a");

        stage.tap("c");
        stage.settle();
        const QImage unlit = stage.screenshot();
        stage.keyboard().tap(Qt::Key_Return);
        QCOMPARE(stage.clicked, "c");
        stage.keyboard().tap(Qt::Key_Right);
        QCOMPARE(stage.selection(), "c");
        QVERIFY(stage.screenshot() != unlit);
        stage.keyboard().tap(Qt::Key_Right);
        stage.keyboard().tap(Qt::Key_Return);
        stage.keyboard().tap(Qt::Key_Space);
        QCOMPARE(stage.clicked, "cdd");
    }

    void submitLooksPressedForAMoment()
    {
        KeyStage stage;
        stage.keyboard().tap(Qt::Key_Tab);
        stage.keyboard().press(Qt::Key_Return);
        QCOMPARE(stage.find<Button>("a").shownState(), State::Pressed);
        stage.advance(2s);
        QCOMPARE(stage.find<Button>("a").shownState(), State::Selected);
        stage.keyboard().press(Qt::Key_Return); // Its release was lost.
        QCOMPARE(stage.clicked, "aa");
    }

    void tabWrapsAndSkipsWhatCannotBeUsed()
    {
        KeyStage stage;
        stage.find<Button>("b").setInteractable(false);
        stage.find("c").setVisible(false);
        stage.keyboard().tap(Qt::Key_Tab);
        stage.keyboard().tap(Qt::Key_Tab);
        QCOMPARE(stage.selection(), "d");
        stage.keyboard().tap(Qt::Key_Backtab, Qt::ShiftModifier);
        stage.keyboard().tap(Qt::Key_Backtab, Qt::ShiftModifier);
        QCOMPARE(stage.selection(), "h");
    }

    void aHeldArrowRepeatsUntilItsReleaseIsGivenUp()
    {
        KeyStage stage;
        stage.keyboard().tap(Qt::Key_Right);
        stage.keyboard().press(Qt::Key_Right);
        stage.advance(499ms);
        QCOMPARE(stage.selection(), "b");
        stage.advance(201ms);
        QCOMPARE(stage.selection(), "e");
        stage.advance(31s);
        QVERIFY(!stage.clock().nextDeadline());
    }

    void aUsedKeyNeitherNavigatesNorSubmits()
    {
        KeyStage stage;
        stage.keyboard().tap(Qt::Key_Tab);
        QString typed;
        EventTrigger::of(stage.row).on<EventType::Key>([&](KeyEvent &event) {
            typed += event.text;
            event.used = event.key != Qt::Key_Tab;
        });
        stage.keyboard().type("x y");
        stage.keyboard().tap(Qt::Key_Right);
        QCOMPARE(typed, "x y");
        QCOMPARE(stage.clicked, "");
        stage.keyboard().tap(Qt::Key_Tab);
        QCOMPARE(stage.selection(), "b");
    }

    void groupsContainNavigationAndKeepTheSelection()
    {
        KeyStage stage;
        auto &dialog = stage.show<Row>(at(100, 100, 300, 100));
        dialog.setGroup({.containsNavigation = true});
        dialog.add<Button>({.name = "yes"});
        dialog.add<Button>({.name = "no"});
        QStringList visited;
        for (const int key : {Qt::Key_Tab, Qt::Key_Left, Qt::Key_Tab, Qt::Key_Right, Qt::Key_Tab}) {
            stage.keyboard().tap(key);
            visited += stage.selection();
        }
        QCOMPARE(visited.join(' '), "yes yes no no yes");

        stage.row.setGroup({.keepsSelection = true});
        stage.tap("a");
        QCOMPARE(stage.clicked, "a");
        QCOMPARE(stage.selection(), "yes");
    }

    void keysStartAgainWhenTheSelectionIsHidden()
    {
        KeyStage stage;
        stage.keyboard().tap(Qt::Key_Tab);
        stage.find("a").setVisible(false);
        stage.keyboard().tap(Qt::Key_Return);
        stage.keyboard().tap(Qt::Key_Down);
        QCOMPARE(stage.clicked, "");
        QCOMPARE(stage.selection(), "b");
    }
};

TACTUS_TEST(KeysTest)
#include "keys_test.moc"
