#include <support/fixtures.h>

#include <tactus/desktop/inspector.h>
#include <tactus/scene/secret_entry.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/text_entry/text_field.h>

#include <QLineEdit>
#include <QTreeWidget>

using namespace tactus;
using suite::at;

namespace {

class Hollow : public Node {
    [[nodiscard]] bool isHitAt(QPointF) const override { return false; }
};

/// A stage with an open inspector.
struct Inspected {
    Inspected() { desk.show(); }

    /// One line for each row of a table, with bars between the cells.
    QStringList rows(const char *table)
    {
        inspector.refresh();
        QStringList lines;
        for (QTreeWidgetItemIterator item(inspector.findChild<QTreeWidget *>(table)); *item;
             ++item) {
            QStringList cells;
            for (int column = 0; column < (*item)->columnCount(); ++column)
                cells.append((*item)->text(column));
            lines.append(cells.join('|'));
        }
        return lines;
    }

    bool says(const char *table, const QString &text)
    {
        return !rows(table).filter(text).isEmpty();
    }

    std::optional<test::Stage> stage{std::in_place};
    QWidget desk; // The offscreen platform warns of a window with a minimum size.
    Inspector inspector{stage->window(), &desk};
    Button &pay = stage->show<Button>(at(0, 0, 100, 100, "pay"), "Pay");
};

} // namespace

class InspectorTest : public QObject {
    Q_OBJECT

private slots:
    void aPickExplainsEveryNodeThere()
    {
        Inspected it;
        const auto target = [](Node &parent, const char *name) -> Node & {
            Node &node = parent.add<Node>(at(0, 0, 100, 100, name));
            node.setHitTarget(true);
            return node;
        };
        Node &top = it.stage->scene().canvas();
        target(top, "hidden").setVisible(false);
        Node &slit = top.add<Node>(at(0, 0, 10, 10, "slit"));
        slit.setClips(true);
        target(slit, "clipped");
        target(top, "ghost").setGroup({.blocksRaycasts = false});
        Node &shield = top.add<Node>(at(0, 0, 100, 100, "shield"));
        shield.setShieldsChildren(true);
        target(shield, "shielded");
        top.add<Hollow>(at(0, 0, 100, 100, "ring")).setHitTarget(true);
        target(top, "front");

        it.inspector.pick({50, 50});
        QCOMPARE(
            it.rows("Hits").mid(0, 8),
            QStringList({"1|Node \"front\"|it takes the press",
                         "2|Button \"pay\"|it is behind Node \"front\" at (50, 50)",
                         "|Hollow \"ring\"|the point is outside its shape",
                         "|Node \"shielded\"|it is shielded by Node \"shield\" at (50, 50)",
                         "|Node \"ghost\"|its group lets pointers through",
                         "|Node \"clipped\"|it is clipped by Node \"slit\" at (5, 5)",
                         "|Node \"hidden\"|it is hidden", "|Node \"shield\"|it is not a target"}));
        QVERIFY(it.says("Properties", "Name|front"));
    }

    void showsAndEditsQtProperties()
    {
        Inspected it;
        it.inspector.pick({50, 50});
        QVERIFY(it.says("Properties", "text|Pay") && it.says("Properties", "interactable|true"));

        auto &table = *it.inspector.findChild<QTreeWidget *>("Properties");
        QTreeWidgetItem *item = table.findItems("text", Qt::MatchExactly).first();
        table.setCurrentItem(item, 1);
        table.editItem(item, 1);
        auto *editor = table.findChild<QLineEdit *>();
        editor->setText("Buy");
        it.inspector.refresh();
        QTest::keyClick(editor, Qt::Key_Return);
        QTRY_COMPARE(it.pay.text(), "Buy");
    }

    void neverShowsAPassword()
    {
        Inspected it;
        it.stage->show<TextField>(at(0, 0, 100, 100, "code"), "", TextField::Purpose::Password)
            .setText("secret");
        it.inspector.pick({50, 50});
        QVERIFY(it.says("Properties", "Name|code") && !it.says("Properties", "secret"));
    }

    void aPickPressesNothing()
    {
        Inspected it;
        int clicks = 0;
        it.pay.onClick(this, [&clicks] { ++clicks; });
        it.inspector.setPicking(true);
        it.stage->doubleTap("pay");
        QVERIFY(it.says("Hits", "1|Button \"pay\""));
        QCOMPARE(it.rows("Events"), QStringList());
        QCOMPARE(clicks, 0);

        it.inspector.hide();
        it.stage->tap("pay");
        QCOMPARE(clicks, 1);
        it.inspector.show();
        QCOMPARE(it.rows("Events"), QStringList());
    }

    void showsClaimsEventsAndDamage()
    {
        Inspected it;
        test::Finger finger = it.stage->press("pay");
        it.stage->advance(200ms);
        QVERIFY(it.says("Pointers", "finger 0|Button \"pay\"|Button \"pay\"|Button \"pay\"|none"));
        finger.lift();
        QVERIFY(it.says("Events", "click|finger 0|Button \"pay\""));
        QVERIFY(it.says("Frames", " at 0, 0"));
    }

    void theLogIsBounded()
    {
        Inspected it;
        for (int round = 0; round < 300; ++round) {
            it.pay.select();
            it.stage->events().select(nullptr);
        }
        QCOMPARE(it.rows("Events").size(), 500);
    }

    void aSecretLeavesNoTrace()
    {
        Inspected it;
        const QStringList frames = it.rows("Frames");
        std::optional<SecretEntry> secret(std::in_place, it.stage->scene());
        test::Finger finger = it.stage->press("pay");
        it.stage->advance(200ms);
        QCOMPARE(it.rows("Pointers"), QStringList());
        secret.reset();
        QCOMPARE(it.rows("Pointers"), QStringList());
        finger.lift();
        it.stage->advance(1s);
        QCOMPARE(it.rows("Events"), QStringList());
        QCOMPARE(it.rows("Frames"), frames);

        it.stage->tap("pay");
        QVERIFY(it.says("Events", "click"));
    }

    void survivesNodesAndTheWindow()
    {
        Inspected it;
        it.inspector.pick({50, 50});
        QVERIFY(it.says("Tree", "pay"));
        delete &it.pay;
        it.stage->show<Button>(at(0, 0, 100, 100, "next"), "Next");
        QVERIFY(!it.says("Tree", "pay"));
        QVERIFY(it.says("Tree", "next"));
        QVERIFY(!it.says("Properties", "pay"));

        it.inspector.setPicking(true);
        it.stage.reset();
        it.inspector.pick({50, 50});
        it.inspector.hide();
        it.inspector.show();
        QCOMPARE(it.rows("Tree") + it.rows("Hits"), QStringList());
    }
};

TACTUS_TEST(InspectorTest)
#include "inspector_test.moc"
