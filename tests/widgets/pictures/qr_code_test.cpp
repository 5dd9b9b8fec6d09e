#include <support/suite.h>
#include <tactus/testing/stage.h>
#include <tactus/widgets/pictures/qr_code.h>

#include <QProcess>
#include <QProperty>
#include <QTemporaryDir>

using namespace tactus;
using namespace tactus::test;

class QrCodeTest : public QObject {
    Q_OBJECT

    static QString scanned(const QImage &screen)
    {
        const QTemporaryDir folder;
        screen.save(folder.filePath("screen.png"));
        QProcess zbar;
        zbar.start("zbarimg",
                   {"--quiet", "--nodbus", "--raw", "--oneshot", "-Sbinary",
                    folder.filePath("screen.png")});
        if (!zbar.waitForFinished())
            return "zbarimg did not run; deploy/setup test installs it";
        return QString::fromUtf8(zbar.readAllStandardOutput());
    }

private slots:
    void scansInEveryLook_data()
    {
        QTest::addColumn<QString>("theme");
        QTest::addColumn<qreal>("scale");
        QTest::addColumn<QString>("text");
        QTest::newRow("light") << "light" << 1.0 << "https://example.org/booking/K7M2";
        QTest::newRow("dark") << "dark" << 1.37 << "Grüße, 北京";
        QTest::newRow("contrast") << "high-contrast" << 0.8 << "7";
        QTest::newRow("longest") << "compact-dark" << 1.0 << QString(2331, u'q');
    }

    void scansInEveryLook()
    {
        QFETCH(const QString, theme);
        QFETCH(const qreal, scale);
        QFETCH(const QString, text);
        Stage stage;
        stage.window().setTheme(Theme::load(theme).value());
        stage.window().setLayoutDirection(Qt::RightToLeft);
        stage.show<QrCode>({.align = Align::Center}, text);
        stage.window().setScale(scale);
        QCOMPARE(scanned(stage.screenshot()), text);
        QVERIFY(stage.matchesFullRepaint());
    }

    void modulesAreWholePixelsInsideAQuietZone()
    {
        Stage stage;
        auto &code = stage.show<QrCode>("A"); // It has 21 modules.
        for (const qreal scale : {1.0, 1.25, 1.61}) {
            stage.window().setScale(scale);
            code.setGeometry({10.3, 20.5, 171.4, 230});
            const QImage screen = stage.screenshot();
            QRect ink;
            for (int y = 0; y < screen.height(); ++y) {
                for (int x = 0; x < screen.width(); ++x)
                    ink |= screen.pixel(x, y) == 0xff000000 ? QRect(x, y, 1, 1) : QRect();
            }
            const int module = int(171.4 * scale) / 29;
            QCOMPARE(ink.size(), QSize(21, 21) * module);
            const QImage modules = screen.copy(ink);
            QCOMPARE(modules.scaled(21, 21).scaled(ink.size()), modules);
            QCOMPARE(screen.pixel(ink.left() - 4 * module, ink.center().y()), 0xffffffff);
            QCOMPARE(screen.pixel(ink.center().x(), ink.bottom() + 4 * module), 0xffffffff);
        }
    }

    void aTextThatIsTooLongReplacesTheOldCode()
    {
        Stage stage;
        QProperty<QString> text("first");
        auto &code = stage.show<QrCode>();
        QVERIFY(!code.isValid());
        code.bindText(text);
        QCOMPARE(scanned(stage.screenshot()), "first");
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("2332 characters is too long"));
        text = QString(2332, u'q');
        QVERIFY(!code.isValid());
        QCOMPARE(scanned(stage.screenshot()), "");
    }
};

TACTUS_TEST(QrCodeTest)
#include "qr_code_test.moc"
