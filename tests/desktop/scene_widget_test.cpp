#include <support/fixtures.h>

#include <tactus/desktop/inspector.h>
#include <tactus/desktop/scene_widget.h>
#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/scrolling/list_view.h>
#include <tactus/widgets/text_entry/text_field.h>

#include <QApplication>
#include <QBoxLayout>
#include <QLineEdit>
#include <QShortcut>
#include <QSignalSpy>
#include <QStringListModel>

using namespace tactus;

/// A scene between two ordinary widgets.
struct Form {
    Form()
    {
        for (QWidget *widget : std::initializer_list<QWidget *>{&before, &host, &after})
            layout.addWidget(widget);
        top.show();
        top.activateWindow();
        if (!QTest::qWaitForWindowActive(&top))
            throw std::runtime_error("the form did not become active");
        before.setFocus();
    }

    void key(Qt::Key key) { QTest::keyClick(top.windowHandle(), key); }
    [[nodiscard]] Node *selected() const { return host.sceneWindow().events().selected(); }

    VirtualClock clock;
    QWidget top;
    QVBoxLayout layout{&top};
    QLineEdit before{&top};
    SceneWidget host{&top, &clock};
    QLineEdit after{&top};
    Column &column = host.sceneWindow().add<Column>();
};

class SceneWidgetTest : public QObject {
    Q_OBJECT

private slots:
    void tabGoesInAndComesOut()
    {
        Form form;
        Node *one = &form.column.add<Button>("One");
        Node *two = &form.column.add<Button>("Two");
        for (Node *expected : {one, two}) {
            form.key(Qt::Key_Tab);
            QVERIFY(form.host.hasFocus());
            QCOMPARE(form.selected(), expected);
        }
        form.key(Qt::Key_Tab);
        QVERIFY(form.after.hasFocus());
        QVERIFY(!form.selected());

        for (Node *expected : {two, one}) {
            form.key(Qt::Key_Backtab);
            QCOMPARE(form.selected(), expected);
        }
        form.key(Qt::Key_Backtab);
        QVERIFY(form.before.hasFocus());
    }

    void tabLeavesASceneWithoutControls()
    {
        Form form;
        form.key(Qt::Key_Tab);
        form.key(Qt::Key_Tab);
        QVERIFY(form.after.hasFocus());
    }

    void tabVisitsEveryItemOfAList()
    {
        QStringListModel model(QStringList(30, "Item"));
        Form form;
        auto &list = form.column.add<ListView>({.height = 150}, model);
        for (int item = 0; item < model.rowCount(); ++item) {
            form.key(Qt::Key_Tab);
            QVERIFY(form.selected());
            QCOMPARE(list.indexOf(*form.selected()).row(), item);
        }
        form.key(Qt::Key_Tab);
        QVERIFY(form.after.hasFocus());
    }

    void aFieldTakesPlainKeysButNotShortcuts()
    {
        Form form;
        auto &field = form.column.add<TextField>("Name");
        const QShortcut letter(Qt::Key_A, &form.top);
        const QShortcut help(Qt::Key_F1, &form.top);
        const QSignalSpy helped(&help, &QShortcut::activated);
        form.key(Qt::Key_Tab);
        form.key(Qt::Key_A);
        form.key(Qt::Key_F1);
        QCOMPARE(field.text(), "a");
        QCOMPARE(helped.count(), 1);
    }

    void twoFingersClickAndTakeTheFocus()
    {
        Form form;
        int clicks = 0;
        for (const char *name : {"one", "two"})
            form.column.add<Button>({.name = name}, name).onClick(this, [&clicks] { ++clicks; });
        Window &window = form.host.sceneWindow();
        window.touchSettings().bounceTime = {}; // Qt Test stamps these touches in real time.
        window.renderNow();
        const auto middle = [&form](int child) {
            return form.column.childNodes()[child]->sceneRect().center().toPoint();
        };
        const std::unique_ptr<QPointingDevice> glass(QTest::createTouchDevice());
        const auto tapBoth = [&] {
            QTest::touchEvent(&window, glass.get()).press(0, middle(0)).press(1, middle(1));
            form.clock.advance(100ms);
            QTest::touchEvent(&window, glass.get()).release(0, middle(0)).release(1, middle(1));
            form.clock.advance(1s);
        };
        tapBoth();
        QCOMPARE(clicks, 2);
        QVERIFY(form.host.hasFocus());

        form.host.setEnabled(false);
        tapBoth();
        QCOMPARE(clicks, 2);
        form.host.setEnabled(true);
        tapBoth();
        QCOMPARE(clicks, 4);
    }

    void theManualsExampleShows()
    {
        QWidget top;
        auto *layout = new QVBoxLayout(&top);

        auto *host = new tactus::SceneWidget;
        host->sceneWindow().add<tactus::Button>("Pay");
        layout->addWidget(host);

        tactus::Inspector inspector(host->sceneWindow());
        inspector.show();

        const QSignalSpy frames(&host->sceneWindow(), &Window::framePainted);
        top.show();
        QTRY_VERIFY(!frames.isEmpty());
        QCOMPARE(host->sceneWindow().size(), host->size());
    }
};

TACTUS_TEST(SceneWidgetTest)
#include "scene_widget_test.moc"
