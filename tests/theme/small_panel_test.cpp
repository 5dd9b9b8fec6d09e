#include <support/fixtures.h>

#include <tactus/kiosk/lock_page.h>
#include <tactus/tactus.h>
#include <tactus/testing/audit.h>

#include <QTemporaryDir>

using namespace tactus;

namespace {

/// A stage with the size, density and theme of the test's row.
class SmallPanel : public test::Stage {
public:
    SmallPanel() : Stage(fetchSize())
    {
        QFETCH(const QString, theme);
        QFETCH(const qreal, inches);
        setDotsPerInch(std::hypot(fetchSize().width(), fetchSize().height()) / inches);
        window().setTheme(Theme::load(theme).value());
        window().setReducedMotion(true);
        if (theme.endsWith("dark"))
            window().setLayoutDirection(Qt::RightToLeft);
        m_target = theme.startsWith("compact") ? 9 : 12;
    }

    /// Expects every control below `top` to be wholly in sight, and the audit to find nothing.
    void expectFit(const Node &top, std::optional<qreal> targetMillimetres = {})
    {
        settle();
        const test::Finder controls("that is a control", [&](const Node &node) {
            return top.contains(&node) && node.isHitTarget()
                && node.handlerMask() & maskOf(EventType::Down)
                && !qobject_cast<const Scroller *>(&node);
        });
        QVERIFY(has(controls));
        for (const Node *control : controls.all(scene()))
            QVERIFY2(isInSight(*control), qPrintable(control->semantics().name));
        test::expectAccessible(
            *this,
            {.targetMillimetres = targetMillimetres.value_or(m_target), .allowsElision = false});
    }

    bool isInSight(const Node &node)
    {
        const QRectF area = node.sceneRect().adjusted(0.5, 0.5, -0.5, -0.5);
        for (const Node *above = node.parentNode(); above; above = above->parentNode()) {
            if (above->clips() && !above->sceneRect().contains(area))
                return false;
        }
        return scene().root().rect().contains(area);
    }

private:
    static QSize fetchSize()
    {
        QFETCH(const QSize, size);
        return size;
    }

    qreal m_target;
};

void addPad(Node &parent, int kind)
{
    if (kind == 0)
        parent.add<NumberPad>(1).setText("182.5");
    else if (kind == 1)
        parent.add<MoneyPad>("€").setAmount(1250);
    else
        parent.add<PinPad>();
}

void addAnswers(Dialog &dialog)
{
    dialog.addAnswer({"Cancel"});
    dialog.addAnswer({.text = "Apply", .variant = "primary"});
}

} // namespace

class SmallPanelTest : public QObject {
    Q_OBJECT

    static void addPanels()
    {
        QTest::addColumn<QString>("theme");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<qreal>("inches");
        QTest::newRow("light 7") << "light" << QSize(800, 480) << 7.0;
        QTest::newRow("compact 7") << "compact" << QSize(800, 480) << 7.0;
        for (const char *theme : {"compact", "compact-dark", "compact-high-contrast"})
            QTest::addRow("%s 4.3", theme) << theme << QSize(480, 272) << 4.3;
    }

private slots:
    void compactChangesSizesAndNoColours()
    {
        const StyleSheet dark({Theme::dark()});
        const StyleSheet compact({Theme::compact()});
        for (const QStringList &names :
             {QStringList{"compact-dark"}, {"dark", "compact"}, {"compact", "dark"}}) {
            const StyleSheet both({Theme::combine(names).value()});
            QCOMPARE(both.style("button").box.fill, dark.style("button").box.fill);
            QCOMPARE(both.style("button").minSize, compact.style("button").minSize);
        }
        QVERIFY(compact.style("button").minSize.height() < dark.style("button").minSize.height());
    }

    void aPadFitsInADialog_data() { addPanels(); }

    void aPadFitsInADialog()
    {
        for (int kind = 0; kind < 3; ++kind) {
            SmallPanel panel;
            Dialog &dialog = Dialog::open(panel.show<Node>(), "Setpoint");
            addPad(dialog.content(), kind);
            addAnswers(dialog);
            panel.expectFit(dialog);
            QVERIFY(panel.isInSight(panel.find(test::byText("Setpoint"))));
            // The pad still has its four rows.
            QVERIFY(panel.find(test::byText("0")).sceneRect().top()
                    > panel.find(test::byText("8")).sceneRect().bottom());
        }
    }

    void aPadFitsBelowAMessage_data() { addPanels(); }

    void aPadFitsBelowAMessage()
    {
        SmallPanel panel;
        Dialog &dialog = Dialog::ask(panel.show<Node>(), "Setpoint", "From 20 to 250 °C", {});
        auto &pad = dialog.content().add<Stack>().add<Column>().add<NumberPad>(1);
        addAnswers(dialog);
        panel.expectFit(dialog);
        for (const char *key : {"1", "9", "0", "0"})
            panel.tap(test::byText(key));
        panel.tap(test::byText("Backspace"));
        QCOMPARE(pad.text(), "190");
    }

    void aPadFitsInASheet_data() { addPanels(); }

    void aPadFitsInASheet()
    {
        for (const Sheet::Edge edge : {Sheet::Edge::Bottom, Sheet::Edge::End}) {
            SmallPanel panel;
            Sheet &sheet = Sheet::open(panel.show<Node>(), "Cash", edge);
            addPad(sheet.content(), 1);
            addAnswers(sheet);
            panel.expectFit(sheet);
        }
    }

    void aPadFitsOnAPage_data() { addPanels(); }

    void aPadFitsOnAPage()
    {
        SmallPanel panel;
        auto &page = panel.show<Column>({.variant = "page"});
        addPad(page, 0);
        page.add<Button>("Apply");
        panel.expectFit(page);
    }

    void theLockPageFits_data() { addPanels(); }

    void theLockPageFits()
    {
        const QTemporaryDir folder;
        QVERIFY(PinCheck::setPin(folder.path(), "2468", 10));
        SmallPanel panel;
        PinCheck check(folder.path(), panel.clock());
        auto &page = panel.show<LockPage>(check, "Back");
        panel.expectFit(page);
        delete &page;
    }

    void aQuestionAndAToastFit_data() { addPanels(); }

    void aQuestionAndAToastFit()
    {
        SmallPanel panel;
        auto &page = panel.show<Node>();
        Dialog &dialog = Dialog::ask(page, "Stop the batch?",
                                     "The oven will cool down, and the batch cannot be resumed.",
                                     {{"Keep running"}, {"Pause"}, {"Stop", {}, "danger"}});
        panel.expectFit(dialog);
        dialog.close();
        Toast::show(page, "The door is open. Close it, and then press Start to heat up again.",
                    Toast::Kind::Error);
        panel.advance(1s);
        QVERIFY(panel.isInSight(panel.find<Toast>()));
        test::expectAccessible(panel, {.allowsElision = false});
    }

    void everyItemOfADropdownCanBeReached_data() { addPanels(); }

    void everyItemOfADropdownCanBeReached()
    {
        SmallPanel panel;
        auto &page = panel.show<Column>({.variant = "page"});
        page.setJustify(Align::Center);
        auto &dropdown = page.add<Dropdown>({.accessibleName = "Recipe"},
                                            std::vector<Text>{"Bread", "Rolls", "Pies", "Cake"});
        panel.tap(dropdown);
        panel.advance(1s);
        QVERIFY(panel.isInSight(panel.find<ScrollView>()));
        test::expectAccessible(panel, {.targetMillimetres = 9, .allowsElision = false});
        panel.find<ScrollView>().scrollTo(panel.find<ScrollView>().maxOffset());
        panel.advance(1s);
        panel.tap(test::byText("Cake"));
        QCOMPARE(dropdown.currentIndex(), 3);
    }

    void theKeyboardLeavesAFieldAndItsButtonsInSight_data() { addPanels(); }

    void theKeyboardLeavesAFieldAndItsButtonsInSight()
    {
        using enum TextField::Purpose;
        for (const TextField::Purpose purpose : {Password, Email, Number}) {
            SmallPanel panel;
            Dialog &dialog = Dialog::open(panel.show<Node>(), "Batch");
            auto &field = dialog.content().add<TextField>("Name", purpose);
            addAnswers(dialog);
            panel.advance(1s);
            panel.tap(field);
            panel.advance(1s);
            const OnScreenKeyboard &keyboard = OnScreenKeyboard::of(panel.scene());
            // The keyboard for e-mail has a fifth row, and 4.3 inches have no room for five
            // targets.
            const bool isCrowded = purpose == Email && panel.scene().size().height() < 300;
            panel.expectFit(panel.scene().root(), isCrowded ? std::optional(7.0) : std::nullopt);
            for (const Node *node :
                 {static_cast<Node *>(&field), &panel.find(test::byText("Apply"))})
                QVERIFY(node->sceneRect().bottom() <= keyboard.coveredRect().top());
            panel.typeOnScreen("42");
            QCOMPARE(field.text(), "42");
        }
    }
};

TACTUS_TEST(SmallPanelTest)
#include "small_panel_test.moc"
