#include "failures.h"

#include <tactus/layout/linear_layout.h>
#include <tactus/testing/screenshot.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/image.h>
#include <tactus/widgets/label.h>

#include <QTemporaryDir>

using namespace tactus;
using namespace suite;

class ScreenshotTest : public QObject {
    Q_OBJECT

private slots:
    void bundledFontsGiveTheSamePictureEverywhere()
    {
        test::Stage stage({240, 160});
        auto &column = stage.show<Column>({.variant = "page"});
        column.add<Label>("Café 3.20 € شاي");
        column.add<Button>("Pay").setIcon("payments");
        test::expectScreenshot(stage, "references/fonts.png");
    }

    void aDifferenceFailsWithPicturesUntilItIsAccepted()
    {
        const QTemporaryDir folder;
        const QString reference = folder.filePath("new/swatch.png");
        test::Stage stage({100, 80});
        auto &swatch = stage.show<Swatch>(at(10, 10, 20, 10), 0xff804020);
        const auto compare = [&](const char *update) {
            const QByteArray before = qgetenv("TACTUS_UPDATE_SCREENSHOTS");
            qputenv("TACTUS_UPDATE_SCREENSHOTS", update);
            QString failure = failureOf([&] { test::expectScreenshot(stage, reference); });
            qputenv("TACTUS_UPDATE_SCREENSHOTS", before);
            return failure;
        };
        VERIFY_CONTAINS(compare("0"), "it cannot be read. TACTUS_UPDATE_SCREENSHOTS=1");
        QCOMPARE(compare("1"), "");
        swatch.setColor(0xff804030);
        QCOMPARE(compare("0"), "");

        swatch.setColor(0xff804031);
        const QString failure = compare("0");
        VERIFY_CONTAINS(failure, "200 pixels differ");
        QCOMPARE(QImage(pathIn(failure, "Actual")).pixel(15, 15), 0xff804031);
        const QImage difference(pathIn(failure, "Difference"));
        QCOMPARE(difference.pixel(15, 15), 0xffff00ff);
        QVERIFY(difference.pixel(50, 50) != 0xffff00ff);
        QCOMPARE(compare("1"), "");
        QCOMPARE(compare("0"), "");

        QVERIFY(stage.screenshot().copy(0, 0, 50, 50).save(reference));
        VERIFY_CONTAINS(compare("0"), "it is 50 x 50, and the screen 100 x 80");
    }

    void aScreenshotWaitsForPictures()
    {
        const QTemporaryDir folder;
        QImage green(900, 900, QImage::Format_RGB32);
        green.fill(0xff00ff00);
        QVERIFY(green.save(folder.filePath("green.png")));
        test::Stage stage({100, 100});
        QCOMPARE(stage.pixelAt(stage.show<Image>(folder.filePath("green.png"))), 0xff00ff00);
    }
};

TACTUS_TEST(ScreenshotTest)
#include "screenshot_test.moc"
