#include <support/fixtures.h>

#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/controls/slider.h>
#include <tactus/widgets/label.h>
#include <tactus/widgets/pages/toast.h>
#include <tactus/widgets/toggle.h>

#include <QSignalSpy>
#include <private/qguiapplication_p.h>
#include <qpa/qplatformaccessibility.h>
#include <qpa/qplatformintegration.h>

using namespace tactus;
using namespace suite;

namespace {

QStringList namesBelow(const QAccessibleInterface *parent)
{
    QStringList names;
    for (int i = 0; i < parent->childCount(); ++i)
        names << parent->child(i)->text(QAccessible::Name) << namesBelow(parent->child(i));
    return names;
}

QAccessibleInterface *accessible(Node &node)
{
    return QAccessible::queryAccessibleInterface(&node);
}

class ModalPanel : public Column {
public:
    ModalPanel() { setGroup({.containsNavigation = true}); }

private:
    Semantics describe() const override
    {
        Semantics meaning{QAccessible::Dialog, "Sure?"};
        meaning.state.modal = true;
        return meaning;
    }
};

/// What the platform does when a screen reader starts.
void setListening(bool listening)
{
    QGuiApplicationPrivate::platformIntegration()->accessibility()->setActive(listening);
}

QList<QAccessible::Event> announcements;

/// Returns what a listener that starts now is told about `node`, as `change` is made and shown.
QList<QAccessible::Event> toldAbout(const Node *node, test::Stage &stage,
                                    const std::function<void()> &change)
{
    static const QObject *watched = nullptr;
    watched = node;
    announcements.clear();
    stage.settle();
    setListening(true);
    const auto previous = QAccessible::installUpdateHandler([](QAccessibleEvent *event) {
        if (!watched || event->object() == watched)
            announcements += event->type();
    });
    change();
    stage.advance(500ms);
    QAccessible::installUpdateHandler(previous);
    setListening(false);
    return std::exchange(announcements, {});
}

} // namespace

class AccessibilityTest : public QObject {
    Q_OBJECT

private slots:
    void theTreeHoldsWhatHasARole()
    {
        test::Stage stage;
        auto &page = stage.show<Column>();
        page.add<Row>().add<Label>("Menu");
        auto &tile = page.add<Button>();
        auto &words = tile.add<Column>();
        words.add<Label>("Latte");
        words.add<Label>("3.50");
        page.add<Button>({.accessibleName = "Search"}).setIcon("search");
        page.add<Button>({.visible = false}, "Hidden");

        QAccessibleInterface *root = stage.window().accessibleRoot();
        QCOMPARE(root->role(), QAccessible::Window);
        QCOMPARE(namesBelow(root), QStringList({"Menu", "Latte, 3.50", "Search"}));
        QCOMPARE(root->child(1)->role(), QAccessible::Button);
        QCOMPARE(accessible(tile)->parent(), root);
        QCOMPARE(root->indexOfChild(accessible(tile)), 1);
    }

    void rectanglesAreOnTheScreen()
    {
        test::Stage stage({400, 300});
        stage.window().setRotation(Rotation::Half);
        auto &button = stage.show<Button>(at(0, 0, 100, 60), "OK");
        const QRect expected(stage.window().mapToGlobal(QPoint(300, 240)), QSize(100, 60));
        QCOMPARE(accessible(button)->rect(), expected);
        QCOMPARE(stage.window().accessibleRoot()->childAt(expected.x(), expected.y()),
                 accessible(button));
        button.setGeometry({500, 0, 100, 60});
        QVERIFY(accessible(button)->state().offscreen);
    }

    void actionsDoWhatAFingerWould()
    {
        using Actions = QAccessibleActionInterface;
        test::Stage stage;
        auto &toggle = stage.show<Toggle>("Oat milk");
        Actions *actions = accessible(toggle)->actionInterface();
        QCOMPARE(actions->actionNames(),
                 QStringList({Actions::toggleAction(), Actions::setFocusAction()}));
        actions->doAction(Actions::toggleAction());
        actions->doAction(Actions::setFocusAction());
        QVERIFY(accessible(toggle)->state().checked && accessible(toggle)->state().focused);
        QCOMPARE(stage.window().accessibleRoot()->focusChild(), accessible(toggle));

        toggle.setInteractable(false);
        actions->doAction(Actions::toggleAction());
        QVERIFY(toggle.isChecked() && accessible(toggle)->state().disabled);
    }

    void aValueCanBeReadAndSet()
    {
        test::Stage stage;
        auto &slider = stage.show<Slider>({.accessibleName = "Volume"});
        slider.setRange(0, 10);
        slider.setStep(2);
        QAccessibleValueInterface *value = accessible(slider)->valueInterface();
        value->setCurrentValue(6);
        QCOMPARE(slider.value(), 6);
        accessible(slider)->actionInterface()->doAction(
            QAccessibleActionInterface::decreaseAction());
        QCOMPARE(value->currentValue().toDouble(), 4);
        QCOMPARE(value->maximumValue().toDouble(), 10);
    }

    void nothingBehindAModalDialogCanBeReached()
    {
        test::Stage stage;
        auto &pay = stage.show<Button>("Pay");
        const QSignalSpy payments(&pay, &Button::clicked);
        stage.scene().addCanvas(1).add<ModalPanel>().add<Button>("No");
        stage.scene().addCanvas(2).add<Label>("Above");
        QCOMPARE(namesBelow(stage.window().accessibleRoot()),
                 QStringList({"Sure?", "No", "Above"}));
        accessible(pay)->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QCOMPARE(payments.count(), 0);
    }

    void aTileIsRenamedWithItsLabels()
    {
        test::Stage stage;
        auto &tile = stage.show<Button>(at(0, 0, 200, 200));
        auto &words = tile.add<Column>();
        words.add<Label>("Latte");
        auto &price = words.add<Label>("3.50");
        const QList<QAccessible::Event> renamed{QAccessible::NameChanged};
        QCOMPARE(toldAbout(&tile, stage, [&] { price.setText("3.80"); }), renamed);
        QCOMPARE(toldAbout(&tile, stage, [&] { price.setVisible(false); }), renamed);
        QCOMPARE(toldAbout(&tile, stage, [&] { price.setVisible(true); }), renamed);
        QCOMPARE(toldAbout(&tile, stage, [&] { price.destroy(); }), renamed);
        QCOMPARE(toldAbout(&tile, stage, [&] { words.add<Label>("Sold out"); }), renamed);
    }

    void comingAndGoingAreAnnounced()
    {
        test::Stage stage;
        auto &page = stage.show<Column>();
        auto &pay = page.add<Button>("Pay");
        const QList<QAccessible::Event> shown{QAccessible::ObjectShow};
        const QList<QAccessible::Event> hidden{QAccessible::ObjectHide};
        QCOMPARE(toldAbout(&pay, stage, [&] { page.setVisible(false); }), hidden);
        QCOMPARE(toldAbout(&pay, stage, [&] { page.setVisible(true); }), shown);
        QCOMPARE(toldAbout(&pay, stage, [&] { delete &pay; }), hidden);
        QCOMPARE(toldAbout(nullptr, stage, [&] { Toast::show(page, "Saved"); }), shown);
    }

    void changesAreAnnouncedWhileSomeoneListens()
    {
        test::Stage stage;
        const auto previous = QAccessible::installUpdateHandler(
            [](QAccessibleEvent *event) { announcements += event->type(); });
        setListening(true);
        auto &toggle = stage.show<Toggle>("Oat milk");
        toggle.setText("Soy milk");
        stage.window().renderNow();
        toggle.select();
        toggle.setChecked(true);
        stage.window().renderNow();
        setListening(false);
        toggle.setText("Milk");
        stage.window().renderNow();
        QAccessible::installUpdateHandler(previous);
        QCOMPARE(announcements,
                 QList({QAccessible::ObjectShow, QAccessible::NameChanged, QAccessible::Focus,
                        QAccessible::StateChanged}));
    }
};

TACTUS_TEST(AccessibilityTest)
#include "accessibility_test.moc"
