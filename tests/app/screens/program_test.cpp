#include <support/suite.h>

#include <QImage>
#include <QProcess>
#include <QTemporaryDir>

namespace {

struct Ending {
    int code;
    QString errors;
};

/// With no display, and with all of its state in `folder`.
Ending runWithoutDisplay(const QTemporaryDir &folder, const QStringList &arguments)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "TACTUS_SETTINGS"})
        environment.remove(name);
    environment.insert("STATE_DIRECTORY", folder.filePath("state"));
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder.path());
    process.start(KIOSK_PROGRAM, arguments);
    const bool hasEnded = process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
    return {hasEnded ? process.exitCode() : -1, process.readAllStandardError()};
}

} // namespace

class KioskProgramTest : public QObject {
    Q_OBJECT

private slots:
    void aScreenshotNeedsNoDisplayAndStoresNoOrders()
    {
        const QTemporaryDir folder;
        const Ending run =
            runWithoutDisplay(folder, {"--screenshot", "menu.png", "--size", "600x1024"});
        QVERIFY2(run.code == 0, qPrintable(run.errors));
        const QImage picture(folder.filePath("menu.png"));
        QCOMPARE(picture.size(), QSize(600, 1024));
        QVERIFY(picture.convertToFormat(QImage::Format_Indexed8).colorCount() > 100);
        QVERIFY(!QFile::exists(folder.filePath("state/orders.sqlite")));
    }

    void mistakesAreExplained_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("code");
        QTest::addColumn<QString>("message");
        QTest::newRow("no display") << "" << 1 << "--screenshot";
        QTest::newRow("size") << "--screenshot a.png --size 800" << 2 << "--size takes";
        QTest::newRow("huge") << "--screenshot a.png --size 90000x90000" << 2 << "8192";
        QTest::newRow("folder") << "--screenshot none/a.png" << 1 << "Cannot write none/a.png";
        QTest::newRow("no shop") << "--screenshot a.png --shop nowhere" << 1 << "shop.toml";
    }

    void mistakesAreExplained()
    {
        QFETCH(QString, arguments);
        QFETCH(int, code);
        QFETCH(QString, message);
        const Ending run = runWithoutDisplay({}, QProcess::splitCommand(arguments));
        QCOMPARE(run.code, code);
        QVERIFY2(run.errors.contains(message), qPrintable(run.errors));
    }
};

TACTUS_TEST(KioskProgramTest)
#include "program_test.moc"
