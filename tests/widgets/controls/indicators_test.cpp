#include "gestures.h"

#include <tactus/widgets/controls/badge.h>
#include <tactus/widgets/controls/icon.h>
#include <tactus/widgets/controls/progress_bar.h>
#include <tactus/widgets/controls/spinner.h>

using namespace tactus;
using namespace tactus::test;

class IndicatorsTest : public QObject {
    Q_OBJECT

private slots:
    void aSpinnerRunsOnlyWhileItCanBeSeen()
    {
        Stage stage;
        const QImage blank = stage.screenshot();
        auto &spinner = stage.show<Spinner>();
        QVERIFY(stage.clock().isAnimating());
        spinner.setVisible(false);
        stage.window().setTextScale(2);
        stage.advance(1s);
        QVERIFY(!stage.clock().nextDeadline());
        spinner.setVisible(true);
        QVERIFY(stage.clock().isAnimating());

        stage.window().setReducedMotion(true);
        stage.advance(1s);
        QVERIFY(!stage.clock().nextDeadline());
        QVERIFY(stage.screenshot() != blank);
        QVERIFY(spinner.semantics().state.busy);
        stage.window().setReducedMotion(false);
        QVERIFY(stage.clock().isAnimating());
    }

    void aProgressBarArrivesEvenIfHiddenOnTheWay()
    {
        Stage stage;
        auto &bar = stage.show<ProgressBar>(placedAt(0, 0, 400, 20), 0.1);
        const QRgb filled = stage.pixelAt({20, 10});
        bar.setValue(0.75);
        bar.setValue(qQNaN());
        stage.advance(20ms);
        QVERIFY(stage.pixelAt({290, 10}) != filled);
        bar.setVisible(false);
        bar.setVisible(true);
        QCOMPARE(stage.pixelAt({290, 10}), filled);
        QCOMPARE(bar.semantics().value, "75%");

        stage.window().setLayoutDirection(Qt::RightToLeft);
        QVERIFY(stage.pixelAt({20, 10}) != filled);
        bar.setValue(7);
        QCOMPARE(bar.value(), 1);
    }

    void aBadgeCountsAndVanishes()
    {
        Stage stage;
        const QImage blank = stage.screenshot();
        auto &badge = stage.show<Badge>();
        badge.setCount(1);
        QCOMPARE(badge.preferredSize().width(), badge.preferredSize().height());
        badge.setCount(99);
        QCOMPARE(badge.semantics().name, "99");
        badge.setCount(100);
        QCOMPARE(badge.text(), "99+");
        QVERIFY(stage.screenshot() != blank);
        badge.setCount(0);
        QCOMPARE(stage.screenshot(), blank);
        QCOMPARE(badge.semantics().role, QAccessible::NoRole);
    }

    void anIconGrowsWithTheTextAndIsSilentUnlessNamed()
    {
        Stage stage;
        auto &icon = stage.show<Icon>("wifi");
        const QSizeF size = icon.rect().size();
        QCOMPARE(icon.semantics().role, QAccessible::NoRole);
        icon.setAccessibleName("Online");
        QCOMPARE(icon.semantics().role, QAccessible::Graphic);
        stage.window().setTextScale(2);
        QCOMPARE(icon.preferredSize(), 2 * size);
    }
};

TACTUS_TEST(IndicatorsTest)
#include "indicators_test.moc"
