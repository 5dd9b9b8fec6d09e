#include "showroom.h"

#include <tactus/testing/monkey.h>

using namespace tactus;

class GalleryMonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void everyPageSurvives_data()
    {
        QTest::addColumn<QString>("page");
        QTest::addColumn<bool>("isTurned");
        for (const QString &page : gallery::pageNames()) {
            QTest::newRow(qPrintable(page)) << page << false;
            QTest::newRow(qPrintable(page + " turned")) << page << true;
        }
    }

    /// TACTUS_MONKEY_STEPS is the total for all rows, and TACTUS_MONKEY_SEED picks other steps.
    void everyPageSurvives()
    {
        QFETCH(const QString, page);
        QFETCH(const bool, isTurned);
        const int total = std::max(3000, qEnvironmentVariableIntValue("TACTUS_MONKEY_STEPS"));
        const int rows = 2 * int(gallery::pageNames().size());
        const test::MonkeyOptions options{
            .seed = quint32(2 * qEnvironmentVariableIntValue("TACTUS_MONKEY_SEED") + isTurned),
            .steps = (total + rows - 1) / rows,
            .repaintCheckInterval = 3};
        test::expectSurvivesMonkey(options, [&](test::Monkey &monkey) {
            test::Stage stage({800, 600});
            stage.window().setScale(1.25);
            stage.window().setRotation(Rotation(isTurned));
            suite::showGalleryPage(stage, page);
            monkey.play(stage);
        });
    }
};

TACTUS_TEST(GalleryMonkeyTest)
#include "monkey_test.moc"
