#include <support/fixtures.h>

#include <tactus/core/language.h>
#include <tactus/layout/linear_layout.h>
#include <tactus/testing/audit.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/label.h>
#include <tactus/widgets/rich_text/rich_label.h>

#include <QAccessible>
#include <QProperty>
#include <QRandomGenerator>

using namespace tactus;
using namespace suite;

class RichLabelTest : public QObject {
    Q_OBJECT

    RichLabel &show(test::Stage &stage, const Markdown &markdown, qreal width = 400)
    {
        m_followed.clear();
        return stage.show<RichLabel>(at(50, 50, width, 400), markdown)
            .onLink(this, [this](const QString &target) { m_followed += target; });
    }

    static test::Finder link(const QString &name) { return test::byRole(QAccessible::Link, name); }

    /// Returns each piece of text that is drawn in `node`, with its box in the scene.
    static QList<std::pair<TextLayout, QRectF>> piecesIn(const Node &node)
    {
        QList<std::pair<TextLayout, QRectF>> pieces;
        for (const Shape &shape : node.drawing()) {
            if (const auto *words = std::get_if<Shape::Words>(&shape.content))
                pieces.append(
                    {words->layout, {node.mapToScene(words->origin), words->layout.size()}});
        }
        for (const Node *child : node.allChildNodes())
            pieces += piecesIn(*child);
        return pieces;
    }

    QStringList m_followed;

private slots:
    void aListsNumberHasNoGroupSeparator()
    {
        test::Stage stage;
        stage.scene().setLanguage(std::make_shared<Language>(QLocale("en_US")));
        show(stage, Markdown("2024. Opened"));
        QVERIFY(stage.has(test::byText("2024. Opened")));
    }

    void fingersKeysAndAssistiveTechnologyFollowLinks()
    {
        test::Stage stage;
        show(stage, Markdown("# Terms\n\n1. See [the *rules*](rules) and [prices](prices)."));
        stage.keyboard().tap(Qt::Key_Tab);
        stage.keyboard().tap(Qt::Key_Tab);
        stage.keyboard().tap(Qt::Key_Return);
        stage.tap(link("the rules"));
        stage.mouse().click(link("prices"));

        const QAccessibleInterface *root = stage.window().accessibleRoot();
        QCOMPARE(root->child(0)->role(), QAccessible::Heading);
        QCOMPARE(root->child(1)->text(QAccessible::Name), "1. See the rules and prices.");
        root->child(1)->child(0)->actionInterface()->doAction(
            QAccessibleActionInterface::pressAction());
        QCOMPARE(m_followed, QStringList({"prices", "rules", "prices", "rules"}));
        test::expectAccessible(stage);
    }

    void theNearerOfTwoLinksTakesATouch()
    {
        test::Stage stage;
        show(stage, Markdown("[upper](upper)\\\n[lower](lower)"));
        const QRectF upper = stage.find(link("upper")).sceneRect();
        for (const qreal y : {upper.top() - 6, upper.bottom() - 3, upper.bottom() + 3})
            stage.tap(QPointF(upper.center().x(), y));
        QCOMPARE(m_followed, QStringList({"upper", "upper", "lower"}));
    }

    void aLinkOverTwoLinesIsHitOnlyNearItsWords()
    {
        test::Stage stage;
        show(stage, Markdown("Words that fill nearly all of the line [one two three](t) and more"));
        const Node &wrapped = stage.find(link("one two three"));
        QCOMPARE(piecesIn(wrapped).size(), 2);
        stage.tap(wrapped.sceneRect().center());
        QCOMPARE(m_followed.size(), 0);
        stage.tap(wrapped);
        for (const auto &[layout, box] : piecesIn(wrapped))
            stage.tap(box.center());
        QCOMPARE(m_followed.size(), 3);
    }

    void aLinkTakesNoTouchFromANeighbour()
    {
        test::Stage stage;
        auto &page = stage.show<Column>(Space::None);
        auto &button = page.add<Button>("Accept");
        page.add<RichLabel>(Markdown("[Terms](terms)"));
        const Node &terms = stage.find(link("Terms"));
        QVERIFY(terms.mapToScene(terms.hitRect().topLeft()).y() >= button.sceneRect().bottom());
    }

    void aPressOutlastsOtherWordsButNotAnotherTarget()
    {
        test::Stage stage;
        QProperty<QString> seconds("9");
        QProperty<QString> target("a");
        const RichLabel &label = show(
            stage, Markdown("[Stay](%2) for %1 s").arg([&] { return seconds.value(); }).arg([&] {
                return target.value();
            }));
        test::Finger finger = stage.press(link("Stay"));
        seconds = "8";
        QCOMPARE(label.text(), "Stay for 8 s");
        finger.lift();
        test::Finger second = stage.press(link("Stay"));
        target = "b";
        stage.advance(100ms);
        second.lift();
        QCOMPARE(m_followed, QStringList{"a"});
        QVERIFY(stage.matchesFullRepaint());
    }

    void aReceiverMayReplaceOrDeleteTheLabel()
    {
        test::Stage stage;
        RichLabel &label = show(stage, Markdown("a\n\n[Next](next)"));
        label.onLink(this, [&label](const QString &target) {
            if (target == "next")
                label.setMarkdown(Markdown("[Close](close)"));
            else
                delete &label;
        });
        stage.tap(link("Next"));
        stage.tap(link("Close"));
        QVERIFY(!stage.has(test::byType<RichLabel>()));
    }

    void followsTheLanguageOfItsWindow()
    {
        test::Stage stage;
        RichLabel &label = show(stage, Markdown([] { return "*" + currentLocale().name() + "*"; }));
        stage.scene().setLanguage(std::make_shared<Language>(QLocale("ja")));
        stage.settle();
        QCOMPARE(label.text(), "ja_JP");
        label.setMarkdown(Markdown("直"));
        const QImage japanese = stage.screenshot();
        label.setTextLanguage("zh");
        QVERIFY(stage.screenshot() != japanese);
        label.setTextLanguage("ja");
        QCOMPARE(stage.screenshot(), japanese);
    }

    void markersChangeSidesWithTheLayout()
    {
        test::Stage stage;
        const RichLabel &label = show(stage, Markdown("- item"));
        for (const Qt::LayoutDirection direction : {Qt::LeftToRight, Qt::RightToLeft}) {
            stage.window().setLayoutDirection(direction);
            stage.settle();
            const auto pieces = piecesIn(label);
            QCOMPARE(pieces[0].first.text(), "•");
            QCOMPARE(pieces[0].second.x() < pieces[1].second.x(), direction == Qt::LeftToRight);
        }
    }

    void everyLetterIsDrawnOnceAndInsideTheLabel()
    {
        const QStringList parts{"word ",  "*italic* ",       "**Bold** ", "[a link](t) ", "`code` ",
                                "مرحبا ", "[*שלום* ab](t) ", "欢迎",      "\n\n",         "\n- ",
                                "\n> "};
        test::Stage stage;
        QRandomGenerator random(1);
        RichLabel &label = show(stage, Markdown());
        const auto lettersOf = [](QString words) {
            words.removeIf([](QChar unit) { return !unit.isLetter(); });
            std::ranges::sort(words);
            return words;
        };
        for (int round = 0; round < 150; ++round) {
            QString source;
            for (int count = random.bounded(20); count >= 0; --count)
                source += parts[random.bounded(int(parts.size()))];
            label.setMarkdown(Markdown(source));
            label.setGeometry({50, 50, qreal(random.bounded(120, 500)), 2000});
            stage.window().setLayoutDirection(round % 3 == 0 ? Qt::RightToLeft : Qt::LeftToRight);
            stage.settle();
            QString drawn;
            for (const auto &[layout, box] : piecesIn(label)) {
                drawn += layout.text();
                QVERIFY2(label.sceneRect().adjusted(-1, -1, 1, 1).contains(box),
                         qPrintable(source));
            }
            QCOMPARE(lettersOf(drawn), lettersOf(label.text()));
            QVERIFY2(stage.matchesFullRepaint(), qPrintable(source));
        }
    }

    void whatIsTooLongIsLoggedAndNotShown()
    {
        test::Stage stage;
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("more than 262144 characters"));
        QCOMPARE(show(stage, Markdown(QString(300'000, u'a'))).text(), "");
    }
};

TACTUS_TEST(RichLabelTest)
#include "rich_label_test.moc"
