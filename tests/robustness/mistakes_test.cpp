#include <support/fixtures.h>

#include <tactus/core/language.h>
#include <tactus/kiosk/visit.h>
#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/controls/slider.h>
#include <tactus/widgets/controls/stepper.h>
#include <tactus/widgets/image.h>
#include <tactus/widgets/label.h>
#include <tactus/widgets/pages/dropdown.h>
#include <tactus/widgets/scrolling/list_view.h>

#include <QStringListModel>
#include <QThread>

using namespace tactus;

namespace {

template <typename Parent>
constexpr bool kTakesWordsAsProps = requires(Parent &parent)
{
    parent.template add<Dropdown>({"Batch", "Continuous"});
};
static_assert(!kTakesWordsAsProps<Node>);

/// Its setters forget to tell the scene.
class ForgetfulBar : public Node {
public:
    QRgb color = 0xffff0000;
    qreal height = 50;

private:
    void paint(Painter &painter) const override { painter.fill(rect(), color); }
    QSizeF measure(qreal) const override { return {100, height}; }
};

void expectWarning(const char *pattern)
{
    QTest::ignoreMessage(QtWarningMsg, QRegularExpression(pattern));
}

} // namespace

class MistakesTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { setLanguage(QLocale::c()); }

    void aCallFromAnotherThreadIsRefused()
    {
        test::Stage stage;
        auto &page = stage.show<Column>();
        auto &label = page.add<Label>("Idle");
        auto &slider = page.add<Slider>();
        for (const char *call : {"Label::setText.*\"sensor\"", "Slider::setValue",
                                 "Label::setVisible", "Column::destroy"})
            expectWarning(call);
        const std::unique_ptr<QThread> thread(QThread::create([&] {
            label.setText("Running");
            slider.setValue(50);
            label.setVisible(false);
            page.destroy();
        }));
        thread->setObjectName("sensor");
        thread->start();
        thread->wait();
        QCOMPARE(label.text(), "Idle");
        QCOMPARE(slider.value(), 0);
        QVERIFY(label.isActive());
    }

    void aRowWhoseBindThrowsShowsNoOtherItem()
    {
        QStringListModel model({"Tea", "Coffee"});
        test::Stage stage;
        stage.show<ListView>(model).setRows<Label>([](Label &row, const QModelIndex &item) {
            if (item.data() == "Poison")
                throw std::runtime_error("no price");
            row.setText(item.data().toString());
        });
        stage.advance({});
        expectWarning("Binding a row threw an exception: no price");
        model.setData(model.index(0), "Poison");
        QVERIFY(!stage.has(test::byText("Tea")) && stage.has(test::byText("Coffee")));
        model.setData(model.index(0), "Milk");
        QVERIFY(stage.has(test::byText("Milk")));
    }

    void aTextThatThrowsSparesItsSiblings()
    {
        test::Stage stage;
        auto &page = stage.show<Column>();
        page.add<Label>([throws = std::make_shared<bool>(true)]() -> QString {
            if (std::exchange(*throws, false))
                throw std::runtime_error("no words");
            return {};
        });
        auto &sibling = page.add<Label>("Total");
        expectWarning("A Text threw an exception: no words");
        stage.advance({});
        QVERIFY(!sibling.rect().isEmpty());
    }

    void aReceiverThatThrowsLeavesNothingHalfDone()
    {
        QStringListModel model(QStringList(100, "Tea"));
        test::Stage stage;
        auto &list = stage.show<ListView>(model);
        const auto fail = [] { throw std::runtime_error("no stock"); };
        connect(&list, &Scroller::offsetChanged, this, fail, Qt::SingleShotConnection);
        expectWarning("offsetChanged.* threw an exception: no stock");
        stage.dragBy(list, {0, -200});
        stage.settle();
        QVERIFY(!list.isScrolling());

        expectWarning("clicked.* threw an exception: no stock");
        QVERIFY(stage.show<Button>().onClick(this, fail).perform(Semantics::Action::Press));
    }

    void aMisspeltIconOrPartIsReported()
    {
        test::Stage stage;
        auto &button = stage.show<Button>();
        const QImage plain = stage.screenshot();
        expectWarning("There is no icon \"shoping_cart\"");
        button.setIcon("shoping_cart");
        QCOMPARE(stage.screenshot(), plain);

        expectWarning(R"(no part "buton". Did you mean "button")");
        stage.show<Button>("Pay", "buton");
        stage.show<Button>("Jog", "jog/arrow");
        expectWarning(R"("silder.primary". Did you mean "slider")");
        suite::themeWith(R"("styles": {"silder.primary": {"radius": 0}, "jog": {"radius": 0}})");
    }

    void settingOneFlagOfAGroupKeepsTheOthers()
    {
        Node node;
        node.setOpacity(0.5);
        node.setGroup({.interactable = false});
        node.setKeepsSelection(true);
        QVERIFY(node.group()
                == (Group{.opacity = 0.5, .interactable = false, .keepsSelection = true}));
        node.setGroup({});
        QVERIFY(node.group() == Group());
    }

    void aVisitGoesBackToTheApplicationsCatalogs()
    {
        setLanguage(QLocale("de"), {":/words/till"});
        test::Stage stage;
        Terminal terminal(stage.window());
        Visit visit(terminal, {});
        visit.begin();
        setLanguage(QLocale("es"));
        visit.end();
        QCOMPARE(QLocale(), QLocale("de"));
        QCOMPARE(currentCatalogs(), QStringList(":/words/till"));
    }

    void aWindowsOwnLanguageLeavesTheDefaultLocaleAlone()
    {
        test::Stage stage;
        stage.scene().setLanguage(std::make_shared<Language>(QLocale("de")));
        const QLocale usual;
        auto &label = stage.show<Label>([&] {
            return currentLocale().toString(1.5) + (QLocale() == usual ? "" : " in all threads");
        });
        QCOMPARE(label.semantics().name, "1,5");
    }

    void theFocusRingLiesOverAPicture()
    {
        test::Stage stage;
        auto &tile = stage.show<Button>(suite::at(0, 0, 200, 200));
        tile.add<suite::Swatch>({.anchors = Anchors::fill()}, 0xffff0000);
        QCOMPARE(stage.pixelAt({100, 1}), 0xffff0000);
        stage.keyboard().tap(Qt::Key_Tab);
        stage.settle();
        QVERIFY(stage.pixelAt({100, 1}) != 0xffff0000);
        QVERIFY(stage.matchesFullRepaint());
    }

    void theRepaintCheckCatchesAForgottenCall()
    {
        test::Stage stage;
        auto &bar = stage.show<Column>().add<ForgetfulBar>();
        QVERIFY(stage.matchesFullRepaint());
        bar.color = 0xff00ff00;
        QVERIFY(!stage.matchesFullRepaint());
        bar.height = 80;
        bar.repaint();
        QVERIFY(!stage.matchesFullRepaint());
    }
};

TACTUS_TEST(MistakesTest)
#include "mistakes_test.moc"
