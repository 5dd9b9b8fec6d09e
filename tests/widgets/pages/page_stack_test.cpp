#include "till.h"

#include <tactus/widgets/pages/page_stack.h>

using namespace tactus;
using namespace tactus::test;

class PageStackTest : public QObject {
    Q_OBJECT

    /// Each page is one large button.
    struct Pile {
        Stage stage{{800, 480}};
        PageStack &stack = stage.show<PageStack>();
        QStringList clicks;
        Button &first = push("first");

        Pile() { stage.settle(); }

        std::unique_ptr<Button> page(const QString &name)
        {
            auto button = std::make_unique<Button>(name);
            button->onClick(&stack, [this, name] { clicks.append(name); });
            return button;
        }
        Button &push(const QString &name) { return stack.push(page(name)); }
    };

private slots:
    void pushesPopsAndReplaces()
    {
        Pile pile;
        QList<Node *> reported;
        connect(&pile.stack, &PageStack::currentPageChanged, this,
                [&](Node *page) { reported.append(page); });
        const QPointer<Node> second = &pile.push("second");
        const QPointer<Node> third = &pile.push("third");
        const QPointer<Node> fourth = &pile.stack.replace<Node>();
        QCOMPARE(reported, QList<Node *>({second, third, fourth}));
        pile.stage.settle();
        QCOMPARE(pile.stack.depth(), 3);
        QVERIFY(!pile.first.isActive() && !second->isActive() && !third && fourth->isActive());

        pile.stack.popToFirst();
        pile.stack.pop();
        pile.stage.settle();
        QCOMPARE(pile.stack.currentPage(), &pile.first);
        QCOMPARE(reported.size(), 4);
        QVERIFY(!second && !fourth);
        QCOMPARE(pile.first.sceneRect(), QRectF(0, 0, 800, 480));
    }

    void doubleTapMissesTheNextPage()
    {
        using enum PageStack::Transition;
        for (const auto transition : {Slide, Fade, None}) {
            for (const bool reduced : {false, true}) {
                Pile pile;
                pile.stack.setTransition(transition);
                pile.stage.window().setReducedMotion(reduced);
                pile.first.onClick(&pile.stack, [&] { pile.push("second"); });
                pile.stage.tap({799, 240});
                QCOMPARE(pile.stack.isInTransition(), transition != None && !reduced);
                pile.stage.tap({1, 240});
                Finger slow = pile.stage.press({799, 240});
                QVERIFY(framesAreRight(pile.stage));
                slow.lift();
                QCOMPARE(pile.clicks, QStringList("first"));
                pile.stage.advance(100ms);
                pile.stage.tap({799, 240});
                QCOMPARE(pile.clicks, QStringList({"first", "second"}));
            }
        }
    }

    void handlerDestroysItsPageAndBuildsAnother()
    {
        const std::vector<std::function<void(Pile &)>> ways{
            [](Pile &pile) { pile.stack.replace(pile.page("next")); },
            [](Pile &pile) {
                pile.first.destroy();
                pile.push("next");
            },
            [](Pile &pile) {
                delete &pile.first;
                pile.push("next");
            }};
        for (const auto &way : ways) {
            Pile pile;
            const QPointer<Node> old = &pile.first;
            pile.first.onClick(&pile.stack, [&] { way(pile); });
            pile.stage.tap({400, 240});
            pile.stage.tap({400, 240});
            QVERIFY(framesAreRight(pile.stage));
            QVERIFY(!old);
            QCOMPARE(pile.stack.depth(), 1);
            pile.stage.tap({400, 240});
            QCOMPARE(pile.clicks, QStringList({"first", "next"}));
        }
    }

    void destroyedPageUncoversTheOneBeneath()
    {
        Pile pile;
        Button &second = pile.push("second");
        pile.stage.settle();
        second.destroy();
        QVERIFY(framesAreRight(pile.stage));
        pile.stage.tap({400, 240});
        QCOMPARE(pile.clicks, QStringList("first"));
    }

    void changeCancelsAPress()
    {
        Pile pile;
        Finger finger = pile.stage.press({10, 240});
        pile.push("second");
        QVERIFY(!pile.first.isPressed());
        pile.stack.pop();
        pile.stage.settle();
        finger.lift();
        QCOMPARE(pile.clicks, QStringList());
    }

    void slidesWithTheDirectionAndTurnsRound()
    {
        for (const auto direction : {Qt::LeftToRight, Qt::RightToLeft}) {
            Pile pile;
            pile.stage.window().setLayoutDirection(direction);
            const Button &second = pile.push("second");
            pile.stage.advance(50ms);
            const qreal x = pile.first.sceneRect().x();
            QVERIFY(direction == Qt::LeftToRight ? x < 0 : x > 0);
            QCOMPARE(qAbs(second.sceneRect().x() - x), 800);
            pile.stack.pop();
            pile.stage.scene().sync();
            QCOMPARE(pile.first.sceneRect().x(), x);
            QVERIFY(framesAreRight(pile.stage));
            QCOMPARE(pile.first.sceneRect().x(), 0);
        }
    }

    void slideMovesPixels()
    {
        Pile pile;
        pile.push("second");
        pile.stage.advance(100ms);
        qint64 most = 0;
        connect(&pile.stage.window(), &Window::framePainted, this, [&](const Damage &damage) {
            qint64 painted = 0;
            for (const QRect &rect : damage.rects())
                painted += qint64(rect.width()) * rect.height();
            most = std::max(most, painted);
        });
        pile.stage.settle();
        QVERIFY(most > 0 && most < 800 * 480 / 8);
    }

    void hidingEndsTheTransition()
    {
        Pile pile;
        pile.push("second");
        pile.stage.advance(50ms);
        pile.stack.setVisible(false);
        pile.stack.setVisible(true);
        QVERIFY(!pile.first.isActive());
        pile.stage.tap({10, 240});
        QCOMPARE(pile.clicks, QStringList("second"));
    }

    void selectionMovesInAndComesBack()
    {
        Pile pile;
        KeyboardDevice &keys = pile.stage.keyboard();
        auto &form = pile.stack.replace<Column>();
        form.add<Button>("Other");
        auto &next = form.add<Button>("Next").onClick(&form, [&] { pile.push("second"); });
        pile.stage.settle();
        for (const int key : {Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Return, Qt::Key_Return})
            keys.tap(key);
        QCOMPARE(pile.stage.events().selected(), pile.stack.currentPage());
        QCOMPARE(pile.clicks, QStringList());
        keys.tap(Qt::Key_Escape);
        QVERIFY(next.isSelected());
    }

    void escapeGoesBackWithNothingSelected()
    {
        Pile pile;
        auto &inner = pile.stack.push<PageStack>();
        inner.push<Node>();
        inner.push<Node>();
        pile.stage.keyboard().tap(Qt::Key_Escape);
        QCOMPARE(inner.depth(), 1);
        QCOMPARE(pile.stack.depth(), 2);

        pile.stack.setEscapeGoesBack(false);
        pile.stage.keyboard().tap(Qt::Key_Escape);
        pile.stack.setEscapeGoesBack(true);
        Dialog::tell(inner, "Hello", {}).setDismissible(false);
        pile.stage.keyboard().tap(Qt::Key_Escape);
        QCOMPARE(pile.stack.depth(), 2);
    }

    void dialogsFollowTheirPages()
    {
        Pile pile;
        pile.stage.keyboard().tap(Qt::Key_Tab);
        const QPointer<Dialog> old = &Dialog::tell(pile.first, "Old", {});
        Button &second = pile.push("second");
        pile.stage.advance(100ms);
        const Dialog &dialog = Dialog::tell(second, "New", {});
        QVERIFY(framesAreRight(pile.stage));
        QVERIFY(!old);
        QVERIFY(dialog.contains(pile.stage.events().selected()));
        pile.stage.keyboard().tap(Qt::Key_Return);
        pile.stage.settle();
        QVERIFY(second.isSelected());
    }
};

TACTUS_TEST(PageStackTest)
#include "page_stack_test.moc"
