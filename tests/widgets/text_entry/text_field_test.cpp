#include "entry_helpers.h"

#include <tactus/widgets/scrolling/scroll_view.h>

#include <QClipboard>
#include <QGuiApplication>
#include <QIntValidator>

using namespace entry;

class TextFieldTest : public QObject {
    Q_OBJECT

    static QPointF pointAt(TextField &field, int position)
    {
        field.scene()->sync();
        field.setSelection(position, position);
        return field.mapToScene(field.caretRect().center());
    }

private slots:
    void hardwareKeysEditAndSelect()
    {
        TwoFields form;
        const QSignalSpy edits(&form.first, &TextField::edited);
        const QSignalSpy submits(&form.first, &TextField::submitted);
        form.first.setText("x");
        form.first.select();
        form.keyboard().type(" flat white");
        form.keyboard().tap(Qt::Key_Left, Qt::ShiftModifier | Qt::ControlModifier);
        form.keyboard().tap(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(form.first.selectedText(), "hite");
        form.keyboard().tap(Qt::Key_Backspace);
        form.keyboard().tap(Qt::Key_Home);
        form.keyboard().tap(Qt::Key_Delete);
        QVERIFY(!form.onScreen().isOpen());
        form.keyboard().tap(Qt::Key_Return);
        QCOMPARE(edits.size(), 13);
        QCOMPARE(submits, QList<QVariantList>{{" flat w"}});
        QVERIFY(!form.first.isEditing());
    }

    void tabMovesOnToTheNextField()
    {
        TwoFields form;
        form.keyboard().tap(Qt::Key_Tab);
        form.keyboard().type("a");
        form.keyboard().tap(Qt::Key_Tab);
        form.keyboard().type("b");
        QCOMPARE(form.first.text() + '|' + form.second.text(), "a|b");
        form.tapAlone(form.first);
        form.keyboard().tap(Qt::Key_Tab);
        QVERIFY(form.second.isEditing());
    }

    void tapsAndDragsSelect()
    {
        TwoFields form;
        form.first.setText("one twenty three");
        const QPointF start = pointAt(form.first, 2);
        const QPointF middle = pointAt(form.first, 7);
        form.tapAlone(start);
        QCOMPARE(form.first.caret(), 2);
        form.tap(middle);
        form.tapAlone(middle);
        QCOMPARE(form.first.selectedText(), "twenty");
        test::Finger finger = form.press(start);
        finger.moveTo(middle, 100ms);
        finger.lift();
        QCOMPARE(form.first.selectedText(), "e twe");
        QVERIFY(form.matchesFullRepaint());
    }

    void aVerticalDragScrollsThePage()
    {
        Desk desk;
        auto &view = desk.show<ScrollView>();
        auto &page = view.setContent<Column>();
        page.add<Node>({.height = 300});
        auto &field = page.add<TextField>();
        page.add<Node>({.height = 900});
        test::Finger finger = desk.press(field);
        finger.moveBy({10, -120}, 300ms);
        finger.lift();
        desk.advance(3s);
        QVERIFY(view.offset().y() > 50);
        QVERIFY(!field.isEditing() && !field.isSelected() && !desk.onScreen().isOpen());
    }

    void theCaretStaysInViewInLongText_data()
    {
        QTest::addColumn<QString>("word");
        QTest::addColumn<Qt::LayoutDirection>("direction");
        QTest::newRow("latin") << "coffee " << Qt::LeftToRight;
        QTest::newRow("arabic") << "قهوة " << Qt::RightToLeft;
        QTest::newRow("mixed") << "قهوة tea 12 " << Qt::LeftToRight;
    }

    void theCaretStaysInViewInLongText()
    {
        QFETCH(const QString, word);
        QFETCH(const Qt::LayoutDirection, direction);
        Desk desk;
        desk.window().setLayoutDirection(direction);
        auto &field = desk.show<TextField>({.geometry = QRectF(0, 0, 200, 56)});
        field.select();
        for (const QChar letter : word.repeated(6)) {
            field.insert(letter);
            QVERIFY(field.rect().contains(field.caretRect()));
        }
        const int backwards = word.isRightToLeft() ? Qt::Key_Right : Qt::Key_Left;
        for (auto position = field.text().size() - 1; position >= 0; --position) {
            desk.keyboard().tap(backwards);
            QCOMPARE(field.caret(), position);
            QVERIFY(field.rect().contains(field.caretRect()));
        }
        QVERIFY(desk.matchesFullRepaint());
    }

    void theCaretBlinksAndThenLetsTheScreenSleep()
    {
        TwoFields form;
        form.tapAlone(form.first);
        int frames = 0;
        connect(&form.window(), &Window::framePainted, this, [&] { ++frames; });
        form.advance(10s);
        QVERIFY(std::exchange(frames, 0) >= 8);
        form.advance(60s);
        QCOMPARE(frames, 0);
        QCOMPARE(form.pixelAt(form.first.mapToScene(form.first.caretRect().center())),
                 form.first.style("field/caret").box.fill);
    }

    void enterIsRefusedUntilTheTextIsAcceptable()
    {
        TwoFields form;
        const QIntValidator range(10, 99);
        form.first.setValidator(&range);
        const QSignalSpy submits(&form.first, &TextField::submitted);
        form.tapAlone(form.first);
        form.tapKeys({"x", "Symbols", "4", "Enter"});
        QVERIFY(submits.isEmpty() && form.first.isEditing());
        form.tapKeys({"2", "Enter"});
        QCOMPARE(submits, QList<QVariantList>{{"42"}});
        QVERIFY(!form.onScreen().isOpen());
    }

    void aPasswordStaysSecret()
    {
        TwoFields form;
        form.first.setPurpose(TextField::Purpose::Password);
        QVERIFY(!isEnteringSecret(form.scene()));
        form.tapAlone(form.first);
        QVERIFY(isEnteringSecret(form.scene()));
        form.first.insert("ab👍🏽");
        QCOMPARE(form.first.semantics().value, "•••");
        QGuiApplication::clipboard()->setText("before");
        for (const int key : {Qt::Key_A, Qt::Key_C, Qt::Key_X})
            form.keyboard().tap(key, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "before");
        form.tapAlone(form.second);
        QVERIFY(!isEnteringSecret(form.scene()));
        form.keyboard().tap(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(form.second.text(), "before");
    }

    void aShownPasswordIsOnlyOnTheScreen()
    {
        TwoFields form;
        TextField &field = form.first;
        field.setPurpose(TextField::Purpose::Password);
        field.setCanShowPassword(true);
        form.tapAlone(field);
        form.tapKeys({"a", "b"});
        const auto caretX = [&] { return field.caretRect().x(); };
        const qreal afterDots = caretX();
        form.tapAlone(field.findChild<Button *>()->sceneRect().center());
        QVERIFY(field.isPasswordShown() && field.isEditing() && caretX() != afterDots);
        QCOMPARE(field.findChild<Button *>()->semantics().name, "Hide password");
        QCOMPARE(field.semantics().value, "••");
        QGuiApplication::clipboard()->setText("before");
        for (const int key : {Qt::Key_A, Qt::Key_C, Qt::Key_X, Qt::Key_Z})
            form.keyboard().tap(key, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "before");
        QCOMPARE(field.text(), "ab");
        QVERIFY(form.matchesFullRepaint());
    }

    void aShownPasswordHidesAgain()
    {
        TwoFields form;
        TextField &field = form.first;
        field.setPurpose(TextField::Purpose::Password);
        const std::vector<std::function<void()>> endings{
            [&] { form.advance(11s); }, [&] { form.second.select(); }, [&] { field.clear(); },
            [&] { field.setVisible(false); }};
        for (const auto &ending : endings) {
            field.select();
            field.setPasswordShown(true);
            QVERIFY(field.isPasswordShown());
            ending();
            QVERIFY(!field.isPasswordShown());
        }
        QVERIFY(!isEnteringSecret(form.scene()));
    }

    void keysReachTheButtonThatShowsThePassword()
    {
        TwoFields form;
        form.first.setPurpose(TextField::Purpose::Password);
        form.first.setCanShowPassword(true);
        form.keyboard().tap(Qt::Key_Tab);
        form.keyboard().type("a");
        form.keyboard().tap(Qt::Key_Tab);
        form.keyboard().type(" ");
        QCOMPARE(form.first.text(), "a");
        QVERIFY(form.first.isPasswordShown() && isEnteringSecret(form.scene()));
    }

    void aReceiverMayDeleteTheField()
    {
        TwoFields form;
        connect(&form.first, &TextField::textChanged, this, [&] { delete &form.first; });
        form.tapAlone(form.first);
        form.tapKeys({"a"});
        QVERIFY(!form.onScreen().isOpen());
    }
};

TACTUS_TEST(TextFieldTest)
#include "text_field_test.moc"
