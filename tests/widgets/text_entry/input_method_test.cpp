#include "entry_helpers.h"

#include <tactus/events/input_method.h>

#include <QCoreApplication>
#include <QInputMethodEvent>

using namespace entry;

namespace {

/// An editor that shares nothing with TextField.
class OwnEditor : public Selectable, private KeyHandler {
public:
    OwnEditor() : KeyHandler(this) { }

    QString received;
    Qt::InputMethodHints hints;

private:
    bool event(QEvent *event) override
    {
        if (event->type() == QEvent::InputMethodQuery) {
            static_cast<QInputMethodQueryEvent *>(event)->setValue(Qt::ImEnabled, true);
            static_cast<QInputMethodQueryEvent *>(event)->setValue(Qt::ImHints, hints.toInt());
        } else if (event->type() == QEvent::InputMethod) {
            received += static_cast<QInputMethodEvent *>(event)->commitString();
        }
        return Selectable::event(event);
    }

    void onKey(KeyEvent &event) override { received += event.key == Qt::Key_Backspace ? '<' : '!'; }
};

} // namespace

class InputMethodTest : public QObject {
    Q_OBJECT

    static QVariant ask(Desk &desk, Qt::InputMethodQuery question)
    {
        QInputMethodQueryEvent event(Qt::ImQueryAll);
        QCoreApplication::sendEvent(desk.window().focusObject(), &event);
        return event.value(question);
    }

    static void compose(Desk &desk, const QString &preedit, const QString &commit = {},
                        int replaceFrom = 0, int replaceLength = 0)
    {
        QInputMethodEvent event(preedit, {});
        event.setCommitString(commit, replaceFrom, replaceLength);
        QCoreApplication::sendEvent(desk.window().focusObject(), &event);
        desk.advance(20ms);
    }

private slots:
    void theWindowAnswersForTheEditedField()
    {
        TwoFields form;
        form.window().setScale(2);
        QCOMPARE(ask(form, Qt::ImEnabled), false);
        form.first.setText("tea");
        form.first.select();
        form.first.setSelection(1, 2);
        form.advance(20ms);
        QCOMPARE(ask(form, Qt::ImEnabled), true);
        QCOMPARE(ask(form, Qt::ImSurroundingText), "tea");
        QCOMPARE(ask(form, Qt::ImCurrentSelection), "e");
        QCOMPARE(ask(form, Qt::ImCursorPosition), 2);
        QCOMPARE(ask(form, Qt::ImCursorRectangle).toRectF().center(),
                 2 * form.first.mapToScene(form.first.caretRect().center()));
        form.first.setPurpose(TextField::Purpose::Password);
        QCOMPARE(ask(form, Qt::ImSurroundingText).toString(), "");
        QVERIFY(ask(form, Qt::ImHints).toInt() & Qt::ImhSensitiveData);
        form.button.select();
        QCOMPARE(ask(form, Qt::ImEnabled), false);
    }

    void composedTextShowsAndThenArrives()
    {
        TwoFields form;
        compose(form, {}, "lost");
        form.first.select();
        const qreal start = form.first.caretRect().x();
        compose(form, "にほ");
        QVERIFY(form.first.text().isEmpty() && form.first.caretRect().x() > start + 20);
        QVERIFY(form.matchesFullRepaint());
        compose(form, "ご", "日本");
        QCOMPARE(form.first.text() + '|' + form.first.preeditText(), "日本|ご");
        compose(form, {}, "e");
        compose(form, {}, "é", -1, 1);
        QCOMPARE(form.first.text(), "日本é");
        compose(form, {}, {}, -2, 1);
        QCOMPARE(form.first.text(), "日é");
        compose(form, {}, "x", INT_MIN, INT_MAX);
        compose(form, {}, "y", INT_MAX, INT_MAX);
        QCOMPARE(form.first.text(), "x日éy");
    }

    void unfinishedTextStaysInItsOwnField()
    {
        TwoFields form;
        form.first.select();
        const QSignalSpy resets(&InputMethod::of(form.scene()), &InputMethod::wasReset);
        compose(form, "한");
        form.second.select();
        QCOMPARE(form.first.text() + '|' + form.second.text(), "한|");
        QVERIFY(!resets.isEmpty());
        compose(form, "글");
        form.second.clear();
        form.button.select();
        QVERIFY(form.second.text().isEmpty());
    }

    void anEditorOfYourOwnGetsTheKeyboard()
    {
        TwoFields form;
        auto &editor = form.page.add<OwnEditor>();
        form.onScreen().openFor(editor);
        form.advance(1s);
        form.tapKeys({"h", "i", "Backspace", "Enter"});
        compose(form, {}, "é");
        QCOMPARE(editor.received, "hi<!é");

        editor.hints = Qt::ImhDigitsOnly | Qt::ImhHiddenText;
        InputMethod::of(form.scene()).update(Qt::ImHints);
        form.advance(1s);
        QVERIFY(form.hasKey("7") && !form.hasKey("h") && isEnteringSecret(form.scene()));
        form.tapKeys({"Close keyboard"});
        QVERIFY(!form.onScreen().isOpen());

        form.onScreen().openFor(editor);
        form.advance(1s);
        delete &editor;
        form.advance(1s);
        QVERIFY(!form.onScreen().isOpen() && !isEnteringSecret(form.scene()));
    }
};

TACTUS_TEST(InputMethodTest)
#include "input_method_test.moc"
