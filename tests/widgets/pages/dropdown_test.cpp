#include "till.h"

#include <tactus/widgets/pages/dropdown.h>

#include <QSignalSpy>

using namespace tactus;
using namespace tactus::test;

class DropdownTest : public QObject {
    Q_OBJECT

    static Dropdown &add(Till &till, int count, Qt::Alignment where = Qt::AlignTop | Qt::AlignLeft)
    {
        std::vector<Text> items;
        items.reserve(size_t(count));
        for (int index = 0; index < count; ++index)
            items.emplace_back(QString("%1 item").arg(index));
        return till.page.add<Dropdown>({.anchors = Anchors::at(where)}, items);
    }

    static Modal &list(Till &till) { return *till.stage.scene().root().findChild<Modal *>(); }
    static Button &option(Till &till, int index)
    {
        return *list(till).findChildren<Button *>().at(index);
    }

    static void open(Till &till, Dropdown &dropdown)
    {
        till.stage.tap(dropdown);
        till.stage.settle();
    }

private slots:
    void choosesByFingerAndMouse()
    {
        Till till;
        Dropdown &dropdown = add(till, 3);
        const QSignalSpy changes(&dropdown, &Dropdown::currentIndexChanged);
        const QSignalSpy choices(&dropdown, &Dropdown::chosen);
        till.stage.tap(dropdown);
        till.stage.tap(unchecked(dropdown));
        QVERIFY(framesAreRight(till.stage));
        QVERIFY(dropdown.semantics().state.expanded);
        QVERIFY(option(till, 0).semantics().state.selected);

        const QPointF spot = till.middleOf(option(till, 2));
        till.stage.tap(spot);
        till.stage.tap(spot);
        QVERIFY(framesAreRight(till.stage));
        QCOMPARE(dropdown.semantics().role, QAccessible::ComboBox);
        QCOMPARE(dropdown.semantics().value, "2 item");

        till.stage.mouse().click(dropdown);
        till.stage.settle();
        till.stage.mouse().click(spot);
        QVERIFY(!dropdown.isOpen());
        QCOMPARE(changes.size(), 1);
        QCOMPARE(choices.size(), 2);
        QCOMPARE(till.pageClicks, 0);
    }

    void choosesByKeys()
    {
        Till till;
        KeyboardDevice &keys = till.stage.keyboard();
        Dropdown &dropdown = add(till, 40);
        dropdown.select();
        keys.tap(Qt::Key_Tab);
        keys.tap(Qt::Key_Return);
        keys.tap(Qt::Key_End);
        keys.tap(Qt::Key_Up);
        till.stage.settle();
        QCOMPARE(till.stage.events().raycast(till.middleOf(option(till, 38))).node,
                 &option(till, 38));
        keys.type("2");
        keys.tap(Qt::Key_Down);
        keys.tap(Qt::Key_Return);
        till.stage.settle();
        QCOMPARE(dropdown.currentIndex(), 3);
        QVERIFY(dropdown.isSelected());

        keys.tap(Qt::Key_Space);
        keys.tap(Qt::Key_Down);
        keys.tap(Qt::Key_Escape);
        QVERIFY(!dropdown.isOpen());
        QCOMPARE(dropdown.currentIndex(), 3);
    }

    void staysInTheWindowAndShowsTheCurrentItem()
    {
        for (const auto direction : {Qt::LeftToRight, Qt::RightToLeft}) {
            for (const Qt::Alignment where :
                 {Qt::AlignTop | Qt::AlignLeft, Qt::AlignBottom | Qt::AlignRight,
                  Qt::Alignment(Qt::AlignCenter)}) {
                Till till;
                till.stage.window().setLayoutDirection(direction);
                Dropdown &dropdown = add(till, 60, where);
                dropdown.setCurrentIndex(45);
                open(till, dropdown);
                const QRectF card = list(till).allChildNodes().front()->sceneRect();
                QVERIFY(QRectF(0, 0, 800, 480).contains(card));
                QVERIFY(!card.intersects(dropdown.sceneRect()));
                QVERIFY(qAbs(card.center().x() - dropdown.sceneRect().center().x()) < 20);
                QVERIFY(card.contains(option(till, 45).sceneRect()));
            }
        }
    }

    void scrollingChoosesNothing()
    {
        Till till;
        Dropdown &dropdown = add(till, 60);
        open(till, dropdown);
        const QPointF start = till.middleOf(option(till, 5));
        Finger finger = till.stage.press(start);
        finger.moveBy({0, -150}, 300ms);
        finger.lift();
        QVERIFY(till.middleOf(option(till, 5)).y() < start.y() - 100);
        QVERIFY(dropdown.isOpen());
    }

    void closesWhenItsOwnerChanges()
    {
        const std::vector<std::function<void(Till &, Dropdown &)>> changes{
            [](Till &, Dropdown &dropdown) {
                dropdown.setItems({"a", "b", "c"});
            },
            [](Till &, Dropdown &dropdown) { dropdown.setInteractable(false); },
            [](Till &, Dropdown &dropdown) { dropdown.setVisible(false); },
            [](Till &till, Dropdown &) {
                till.stage.tap({700, 400});
            }};
        for (const auto &change : changes) {
            Till till;
            Dropdown &dropdown = add(till, 3);
            open(till, dropdown);
            Finger finger = till.stage.press(option(till, 2));
            change(till, dropdown);
            finger.lift();
            QVERIFY(!dropdown.isOpen());
            QCOMPARE(dropdown.currentIndex(), 0);
            QCOMPARE(till.pageClicks, 0);
        }
    }

    void worksInADialog()
    {
        Till till;
        Dialog &dialog = till.ask(till.page);
        auto &dropdown = dialog.content().add<Dropdown>(std::vector<Text>{"Oat", "Soya"});
        till.stage.settle();
        open(till, dropdown);
        till.stage.keyboard().tap(Qt::Key_Escape);
        QVERIFY(dialog.isOpen() && !dropdown.isOpen());
    }

    void hasNoCurrentItemOutOfRange()
    {
        Till till;
        Dropdown &dropdown = add(till, 3);
        dropdown.setPlaceholder("Choose");
        dropdown.setCurrentIndex(2);
        const QSignalSpy changes(&dropdown, &Dropdown::currentIndexChanged);
        dropdown.setItems({});
        dropdown.setCurrentIndex(7);
        QCOMPARE(changes.size(), 1);
        QCOMPARE(dropdown.currentIndex(), Dropdown::kNone);
        QCOMPARE(dropdown.text(), "Choose");
        open(till, dropdown);
        QVERIFY(!dropdown.isOpen());
    }
};

TACTUS_TEST(DropdownTest)
#include "dropdown_test.moc"
