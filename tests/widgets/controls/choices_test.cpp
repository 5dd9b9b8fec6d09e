#include "gestures.h"

#include <tactus/widgets/controls/check_box.h>
#include <tactus/widgets/controls/radio_button.h>
#include <tactus/widgets/controls/segmented_control.h>
#include <tactus/widgets/controls/switch.h>

using namespace tactus;
using namespace tactus::test;

class ChoicesTest : public QObject {
    Q_OBJECT

private slots:
    void aDropoutFlipsASwitchOnce()
    {
        Stage stage;
        auto &sounds = stage.show<Switch>(placedAt(100, 100), "Sounds");
        const QSignalSpy flips(&sounds, &Toggle::toggled);
        Finger finger = stage.press(sounds);
        stage.advance(150ms);
        dropOut(stage, finger);
        stage.advance(135ms);
        finger.lift();
        QCOMPARE(flips, QList<QVariantList>{{true}});

        stage.advance(100ms);
        stage.tap(sounds);
        stage.tap(sounds);
        QCOMPARE(flips.size(), 3);
    }

    void anInterruptedPressFlipsNothing_data() { addInterruptionRows(); }

    void anInterruptedPressFlipsNothing()
    {
        QFETCH(int, how);
        Stage stage;
        auto &sounds = stage.show<Switch>(placedAt(100, 100));
        const QSignalSpy flips(&sounds, &Toggle::toggled);
        Finger finger = stage.press(sounds);
        interrupt(stage, sounds, finger, Interruption(how));
        QCOMPARE(flips.size(), 0);
    }

    void workByEveryKindOfInput()
    {
        Stage stage;
        auto &box = stage.show<CheckBox>(placedAt(100, 100), "Oat milk");
        auto &sounds = stage.show<Switch>(placedAt(100, 200));
        const QImage before = stage.screenshot();
        Finger left = stage.press({499, 159}); // The far corner of the caption.
        Finger right = stage.press(sounds);
        left.lift();
        right.lift();
        QVERIFY(box.semantics().state.checked && sounds.isChecked());
        QCOMPARE(box.semantics().name, "Oat milk");
        stage.settle();
        QVERIFY(stage.screenshot() != before);

        stage.mouse().click(box);
        QVERIFY(!box.isChecked());
        stage.keyboard().tap(Qt::Key_Tab);
        stage.keyboard().tap(Qt::Key_Space);
        QVERIFY(box.isChecked());
        QVERIFY(box.perform(Semantics::Action::Press));
        stage.tap(sounds);
        stage.settle();
        QCOMPARE(stage.screenshot(), before);
    }

    void captionsWrapAndGrow()
    {
        Stage stage;
        auto &box = stage.show<CheckBox>("Send me the receipt by e-mail as well as on paper");
        const QSizeF natural = box.preferredSize();
        QCOMPARE(box.preferredSize(natural.width()), natural);
        const QSizeF narrow = box.preferredSize(200);
        QVERIFY(narrow.width() <= 200 && narrow.height() > natural.height());
        stage.window().setTextScale(2);
        QVERIFY(box.preferredSize().width() > 1.8 * natural.width());
    }

    void radioButtonsGroupByParent()
    {
        Stage stage;
        auto made = std::make_unique<Column>();
        auto &card = made->add<RadioButton>("Card");
        auto &cash = made->add<RadioButton>("Cash");
        cash.setChecked(true);
        card.setChecked(true);
        QVERIFY(!cash.isChecked());

        auto &row = stage.show<Row>();
        row.adopt(std::move(made));
        auto &elsewhere = row.add<RadioButton>("Voucher");
        QCOMPARE(elsewhere.semantics().role, QAccessible::RadioButton);
        stage.tap(elsewhere);
        stage.tap(cash);
        stage.tap(cash);
        QVERIFY(elsewhere.isChecked() && cash.isChecked() && !card.isChecked());

        cash.moveTo(row);
        card.setChecked(true);
        QVERIFY(cash.isChecked() && !elsewhere.isChecked());
    }

    void aRadioButtonDoesNotSearchItsSiblings()
    {
        // A search by type asks each object that it passes for its class.
        static int questions = 0;
        struct Watched : RadioButton {
            const QMetaObject *metaObject() const override
            {
                ++questions;
                return RadioButton::metaObject();
            }
        };
        constexpr int kButtons = 1000;
        auto column = std::make_unique<Column>();
        auto &first = column->add<Watched>();
        for (int i = 1; i < kButtons; ++i)
            column->add<Watched>();
        Stage stage;
        const Node &shown = stage.show<Node>().adopt(std::move(column));
        QVERIFY2(questions < 30 * kButtons, qPrintable(QString::number(questions)));
        QVERIFY(first.toggleGroup());
        QCOMPARE(static_cast<Toggle *>(shown.childNodes().back())->toggleGroup(),
                 first.toggleGroup());
    }

    void segmentsReportEachChangeOnce()
    {
        Stage stage;
        auto &size = stage.show<SegmentedControl>(placedAt(0, 0, 600), "S", "Medium", "L");
        const QSignalSpy changes(&size, &SegmentedControl::currentChanged);
        QCOMPARE(size.currentIndex(), 0);
        QCOMPARE(size.segment(0)->rect(), size.segment(1)->rect());
        stage.tap(*size.segment(1));
        stage.tap(*size.segment(1));
        QCOMPARE(size.semantics().value, "Medium");
        for (const int key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Return})
            stage.keyboard().tap(key);

        Finger first = stage.press(*size.segment(0));
        Finger second = stage.press(*size.segment(1));
        second.lift();
        first.lift();
        size.setCurrentIndex(7);
        QCOMPARE(changes, (QList<QVariantList>{{1}, {2}, {1}, {0}, {-1}}));
    }

    void tabsCanBeRebuiltUnderAFinger()
    {
        Stage stage;
        auto &tabs = stage.show<Tabs>(placedAt(0, 0), "Tea", "Coffee");
        const QSignalSpy changes(&tabs, &Tabs::currentChanged);
        Finger finger = stage.press(*tabs.segment(1));
        tabs.clear();
        tabs.addSegment("Tea");
        tabs.addSegment("Cakes");
        finger.lift();
        QCOMPARE(changes, (QList<QVariantList>{{-1}, {0}}));
        QCOMPARE(tabs.semantics().role, QAccessible::PageTabList);
        QCOMPARE(tabs.segment(0)->semantics().role, QAccessible::PageTab);
        QVERIFY(tabs.segment(0)->semantics().state.selected);
    }

    void segmentsReflowAndMirror()
    {
        Stage stage;
        stage.window().setTextScale(2);
        stage.window().setLayoutDirection(Qt::RightToLeft);
        auto &size = stage.show<Column>(placedAt(0, 0, 480, 500))
                         .add<SegmentedControl>("S", "Extraordinary", "Large", "Family");
        stage.settle();
        QVERIFY(size.segment(0)->geometry().x() > size.segment(1)->geometry().x());
        QVERIFY(size.segment(3)->geometry().y() > 0);
        for (const Node *segment : size.childNodes())
            QVERIFY(size.rect().contains(segment->geometry()));
        QVERIFY(size.segment(1)->rect().width() >= size.segment(1)->preferredSize().width());
    }
};

TACTUS_TEST(ChoicesTest)
#include "choices_test.moc"
