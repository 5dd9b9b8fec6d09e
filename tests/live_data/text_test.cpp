#include <support/fixtures.h>

#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/controls/badge.h>
#include <tactus/widgets/controls/check_box.h>
#include <tactus/widgets/controls/icon.h>
#include <tactus/widgets/controls/segmented_control.h>
#include <tactus/widgets/label.h>
#include <tactus/widgets/pages/dialog.h>
#include <tactus/widgets/pages/dropdown.h>
#include <tactus/widgets/pages/toast.h>
#include <tactus/widgets/text_entry/text_field.h>

#include <QProperty>
#include <QSignalSpy>

using namespace tactus;
using namespace tactus::test;

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void everyWidgetFollows_data()
    {
        using Add = void (*)(Node &, const Text &);
        QTest::addColumn<Add>("add");
        const auto row = [](const char *name, Add add) { QTest::newRow(name) << add; };
        row("label", [](Node &page, const Text &text) { page.add<Label>(text); });
        row("button", [](Node &page, const Text &text) { page.add<Button>(text); });
        row("check box", [](Node &page, const Text &text) { page.add<CheckBox>(text); });
        row("badge", [](Node &page, const Text &text) { page.add<Badge>(text); });
        row("tabs", [](Node &page, const Text &text) { page.add<Tabs>(text, "Other"); });
        row("field", [](Node &page, const Text &text) { page.add<TextField>(text); });
        row("dropdown",
            [](Node &page, const Text &text) { page.add<Dropdown>(std::vector{text}); });
        row("dialog", [](Node &page, const Text &text) { Dialog::open(page, text); });
        row("toast", [](Node &page, const Text &text) { Toast::show(page, text); });
        row("accessible name",
            [](Node &page, const Text &text) { page.add<Icon>({.accessibleName = text}, "add"); });
    }

    void everyWidgetFollows()
    {
        using Add = void (*)(Node &, const Text &);
        QFETCH(Add, add);
        QProperty<QString> words("Cold");
        Stage stage;
        add(stage.show<Row>(), [&] { return words.value(); });
        stage.advance(500ms);
        QVERIFY(stage.has(byText("Cold")));
        words = "Much too hot to touch by now";
        QVERIFY(stage.has(byText(words.value())));
        QVERIFY(!stage.has(byText("Cold")));
        QVERIFY(stage.matchesFullRepaint());
    }

    void aTestReadsWhatShows()
    {
        int rpm = 100;
        Stage stage;
        auto &label = stage.show<Label>([&] { return QString::number(rpm); });
        auto &dialog = Dialog::open(label, [&] { return QString("At %1").arg(rpm); });
        stage.settle();
        rpm = 200;
        stage.settle();
        QCOMPARE(label.text(), "100");
        QCOMPARE(label.semantics().name, "100");
        QCOMPARE(dialog.semantics().name, "At 100");
        QVERIFY(!stage.has(byText("200")));
        QVERIFY(!stage.matchesFullRepaint());

        rpm = 300;
        label.repaint();
        QCOMPARE(label.text(), "300");
        QVERIFY(stage.has(byText("300")) && !stage.has(byText("200")));
    }

    void aChangeCostsOneCall()
    {
        QProperty<int> rpm(100);
        int calls = 0;
        Stage stage;
        auto &label = stage.show<Label>([&] { return ++calls, QString::number(rpm / 10); });
        QCOMPARE(calls, 1);
        const QSignalSpy repaints(&stage.scene(), &Scene::nodeRepainted);
        const QSignalSpy changes(&label, &Label::textChanged);

        rpm = 101;
        rpm = 102;
        stage.settle();
        QCOMPARE(calls, 2);
        QCOMPARE(repaints.size() + changes.size(), 0);

        rpm = 110;
        QCOMPARE(label.text(), "11");
        stage.settle();
        QCOMPARE(calls, 3);
        QCOMPARE(repaints.size(), 1);
        QCOMPARE(changes.size(), 1);
    }

    void aHiddenLabelCostsNothingAndCatchesUp()
    {
        QProperty<int> rpm(100);
        int calls = 0;
        Stage stage;
        auto &page = stage.show<Row>();
        page.add<Label>([&] { return ++calls, QString::number(rpm); });
        stage.settle();
        page.setVisible(false);
        for (int value = 0; value <= 5; ++value) {
            rpm = value;
            stage.settle();
        }
        QCOMPARE(calls, 1);
        page.setVisible(true);
        QVERIFY(stage.has(byText("5")));
        QVERIFY(stage.matchesFullRepaint());
    }

    void aReplacedFunctionIsReleased()
    {
        auto rpm = std::make_shared<QProperty<int>>(1);
        Stage stage;
        auto &label = stage.show<Label>([rpm] { return QString::number(*rpm); });
        label.setText("Off");
        QCOMPARE(rpm.use_count(), 1);
        *rpm = 2;
        QVERIFY(stage.has(byText("Off")));
    }

    void oneTextMayCallAnother()
    {
        QProperty<int> rpm(1);
        const Text number = [&] { return QString::number(rpm); };
        Stage stage;
        stage.show<Label>([&] { return QString(number.toString() + " rpm"); });
        rpm = 2;
        QVERIFY(stage.has(byText("2 rpm")));
    }
};

TACTUS_TEST(TextTest)
#include "text_test.moc"
