#include <support/fixtures.h>

#include <tactus/tactus.h>

#include <QMetaProperty>
#include <QPropertyAnimation>
#include <QSignalSpy>

using namespace tactus;
using namespace tactus::test;

class PropertiesTest : public QObject {
    Q_OBJECT

    /// Returns a value of the same type that every stock widget accepts in place of `old`.
    static QVariant otherThan(const QVariant &old, const QByteArray &name)
    {
        if (name == "variant")
            return "primary";
        if (name == "icon")
            return "add";
        switch (old.typeId()) {
        case QMetaType::Bool:
            return !old.toBool();
        case QMetaType::QString:
            return "7";
        case QMetaType::QPointF:
            return QPointF(0, 3);
        case QMetaType::QRectF:
            return QRectF(1, 2, 300, 400);
        case QMetaType::Double:
            return old.toDouble() == 1 ? 0.5 : 1;
        default:
            return 1;
        }
    }

private slots:
    void eachPropertyIsSetReadAndAnnounced()
    {
        Stage stage;
        auto &page = stage.show<Node>();
        const std::initializer_list<Node *> nodes{
            &page.add<Node>(),        &page.add<Label>(),
            &page.add<Button>(),      &page.add<Switch>(),
            &page.add<Badge>(),       &page.add<Icon>(),
            &page.add<Slider>(),      &page.add<Stepper>(),
            &page.add<ProgressBar>(), &page.add<Tabs>("A", "B"),
            &page.add<TextField>(),   &page.add<NumberPad>(),
            &page.add<MoneyPad>(),    &page.add<Dropdown>(std::vector<Text>{"A", "B"})};
        // Only a password can be shown and hidden.
        page.findChild<TextField *>()->setPurpose(TextField::Purpose::Password);
        for (Node *node : nodes) {
            const QMetaObject &type = *node->metaObject();
            for (int index = type.propertyCount() - 1; index > 0; --index) {
                const QMetaProperty property = type.property(index);
                const QByteArray name = property.name();
                QVERIFY2(property.hasNotifySignal(), name);
                if (!property.isWritable()
                    || (name == "variant" && !node->inherits("tactus::Button")))
                    continue;
                const QVariant value = otherThan(property.read(node), name);
                const QSignalSpy spy(node, property.notifySignal());
                QVERIFY(node->setProperty(name, value));
                stage.settle();
                QVERIFY2(property.read(node) == value && !spy.isEmpty(),
                         type.className() + (' ' + name));
            }
        }
    }

    void anAnimationDrivesAWidget()
    {
        Stage stage;
        auto &slider = stage.show<Slider>();
        QPropertyAnimation animation(&slider, "value");
        animation.setEndValue(80);
        animation.setDuration(1000);
        animation.start();
        animation.setCurrentTime(500);
        QCOMPARE(slider.value(), 40);
        QVERIFY(stage.matchesFullRepaint());
    }

    void aReceiverOfGeometryMayChangeTheTree()
    {
        Stage stage;
        auto &row = stage.show<Row>();
        const QPointer first = &row.add<Label>("First");
        const QPointer second = &row.add<Label>("Second");
        connect(first, &Node::geometryChanged, this, [&] { delete second; });
        QVERIFY(stage.matchesFullRepaint());
        QVERIFY(first && !second);
    }
};

TACTUS_TEST(PropertiesTest)
#include "properties_test.moc"
