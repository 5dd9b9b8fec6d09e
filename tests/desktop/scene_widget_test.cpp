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
