#include "gestures.h"

#include <tactus/core/cache_budget.h>
#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/image.h>

#include <QBuffer>
#include <QPainter>
#include <QScopeGuard>
#include <QTemporaryDir>

using namespace tactus;
using namespace tactus::test;

class ImageTest : public QObject {
    Q_OBJECT

    static constexpr QRgb kRed = 0xffff0000;
    static constexpr QRgb kBlue = 0xff0000ff;

    static QImage plain(QRgb color, QSize size = {400, 200})
    {
        QImage picture(size, QImage::Format_RGB32);
        picture.fill(color);
        return picture;
    }

    QString newPath() { return m_folder.filePath(QString("%1.png").arg(++m_fileCount)); }

    QString saved(const QImage &picture)
    {
        QString path = newPath();
        picture.save(path);
        return path;
    }

    QString written(const QByteArray &bytes)
    {
        QFile file(newPath());
        if (!file.open(QIODevice::WriteOnly))
            qFatal("Cannot write %s.", qPrintable(file.fileName()));
        file.write(bytes);
        return file.fileName();
    }

    QTemporaryDir m_folder;
    int m_fileCount = 0;

private slots:
    void arrivesThroughTheEventLoopAtTheSizeNeeded()
    {
        Stage stage;
        auto &image = stage.show<Image>(placedAt(0, 0, 100, 100), saved(plain(kRed, {1600, 800})));
        QCOMPARE(image.status(), Image::Status::Loading);
        while (image.status() == Image::Status::Loading)
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCOMPARE(image.image().size(), QSize(200, 100));
        QCOMPARE(stage.pixelAt(image), kRed);

        image.setGeometry({0, 0, 400, 400});
        QCOMPARE(stage.scene().render().pixel(200, 200), kRed);
        Image::waitForPictures(stage.scene());
        QCOMPARE(image.image().size(), QSize(800, 400));
    }

    void fitsOrFillsWithRoundedCorners()
    {
        Stage stage;
        auto &image = stage.show<Image>(placedAt(0, 0, 200, 200), plain(kRed));
        QVERIFY(stage.pixelAt({100, 10}) != kRed);
        image.setFit(Fit::Cover);
        QCOMPARE(stage.pixelAt({0, 0}), kRed);
        image.setVariant("rounded");
        QVERIFY(stage.pixelAt({0, 0}) != kRed);
        QCOMPARE(stage.pixelAt({100, 10}), kRed);
    }

    void aRecycledImageNeverShowsAnotherPicture()
    {
        Stage stage;
        const QString red = saved(plain(kRed));
        const QString blue = saved(plain(kBlue));
        auto &image = stage.show<Image>(placedAt(0, 0), blue);
        Image::waitForPictures(stage.scene());

        image.setSource(red);
        QVERIFY(stage.scene().render().pixel(200, 30) != kBlue);
        QCoreApplication::processEvents(); // Decoding begins.
        image.setSource(blue);
        QCOMPARE(stage.scene().render().pixel(200, 30), kBlue);
        Image::waitForPictures(stage.scene());
        QCOMPARE(stage.pixelAt(image), kBlue);

        image.setSource(saved(plain(kRed)));
        stage.settle();
        image.setImage(plain(kBlue));
        Image::waitForPictures(stage.scene());
        QCOMPARE(stage.pixelAt(image), kBlue);
    }

    void imagesShareOneDecodeThatOutlivesTheFirst()
    {
        Stage stage;
        const QString path = saved(plain(kRed));
        auto &first = stage.show<Image>(placedAt(0, 0), path);
        auto &second = stage.show<Image>(placedAt(0, 100), path);
        auto &third = stage.show<Image>(placedAt(0, 200), path);
        QCoreApplication::processEvents();
        delete &first;
        Image::waitForPictures(stage.scene());
        QVERIFY(!second.image().isNull());
        QCOMPARE(second.image().cacheKey(), third.image().cacheKey());
    }

    void theCacheIsBoundedAndFollowsTheFile()
    {
        Stage stage;
        const QString path = saved(plain(kRed));
        auto &image = stage.show<Image>(placedAt(0, 0), path);
        Image::waitForPictures(stage.scene());
        plain(kBlue, {30, 30}).save(path);
        image.setSource(path);
        Image::waitForPictures(stage.scene());
        QCOMPARE(stage.pixelAt(image), kBlue);

        const auto restore = qScopeGuard([budget = cacheBudget()] { setCacheBudget(budget); });
        setCacheBudget(64'000'000);
        // 16 MB each, once decoded.
        const auto restoreBudget = qScopeGuard([old = cacheBudget()] { setCacheBudget(old); });
        setCacheBudget(64 << 20);
        const QByteArray large = "P4 2000 2000\n" + QByteArray(500'000, 0);
        image.setGeometry({0, 0, 2000, 2000});
        for (int count = 0; count < 5; ++count) {
            image.setSource(written(large));
            Image::waitForPictures(stage.scene());
            QCOMPARE(image.image().width(), 2000);
        }
        image.setSource(path);
        QCOMPARE(image.status(), Image::Status::Loading);
    }

    void turnsAPhotoUpright()
    {
        // Stored with its top, which is red, at the left.
        QImage stored = plain(kBlue, {800, 400});
        QPainter(&stored).fillRect(0, 0, 400, 400, Qt::red);
        QByteArray jpeg;
        QBuffer buffer(&jpeg);
        stored.save(&buffer, "JPEG");
        const QByteArray turnRight = QByteArray::fromHex(
            "ffe1 0022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 00060000 00000000");
        jpeg.insert(2, turnRight);

        Stage stage;
        auto &image = stage.show<Image>(placedAt(0, 0, 100, 200), written(jpeg));
        Image::waitForPictures(stage.scene());
        QCOMPARE(image.image().size(), QSize(100, 200));
        QVERIFY(qRed(stage.pixelAt({50, 20})) > 240 && qBlue(stage.pixelAt({50, 180})) > 240);
        QCOMPARE(image.preferredSize(), QSizeF(400, 800));
    }

    void aBadFileGetsThePlaceholderAndOneWarning_data()
    {
        QFile whole(saved(plain(kRed)));
        QVERIFY(whole.open(QIODevice::ReadOnly));
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("cause");
        QTest::newRow("missing") << newPath() << "no such file";
        QTest::newRow("folder") << m_folder.path() << "no such file";
        QTest::newRow("empty") << written({}) << "damaged";
        QTest::newRow("text") << written("Coffee") << "damaged";
        QTest::newRow("cut short") << written(whole.read(whole.size() / 2)) << "read";
        QTest::newRow("huge") << written("P4 8000 8000\n") << "8000 x 8000 is over the limit";
    }

    void aBadFileGetsThePlaceholderAndOneWarning()
    {
        QFETCH(QString, path);
        QFETCH(QString, cause);
        QTest::ignoreMessage(QtWarningMsg,
                             QRegularExpression(QRegularExpression::escape(path) + ".*" + cause));
        QTest::failOnWarning(QRegularExpression("Cannot show"));
        Stage stage;
        auto &image = stage.show<Image>(placedAt(0, 0), path);
        auto &twin = stage.show<Image>(placedAt(0, 100), path);
        const QImage loading = stage.scene().render();
        Image::waitForPictures(stage.scene());
        QCOMPARE(twin.status(), Image::Status::Missing);
        QVERIFY(stage.scene().render() != loading);

        image.setSource({});
        QCOMPARE(image.status(), Image::Status::Missing);
        image.setSource(path);
        QCOMPARE(image.status(), Image::Status::Missing);
    }

    void anAspectRatioKeepsTheLayoutStill()
    {
        Stage stage;
        auto &column = stage.show<Column>(placedAt(0, 0, 300, 600));
        auto &tile = column.add<Image>(saved(plain(kRed)), Fit::Cover);
        auto &natural = column.add<Image>(saved(plain(kBlue)));
        tile.setAspectRatio(1.5);
        stage.settle();
        QCOMPARE(tile.rect().size(), QSizeF(300, 200));
        Image::waitForPictures(stage.scene());
        QCOMPARE(tile.rect().size(), QSizeF(300, 200));
        QCOMPARE(natural.rect().size(), QSizeF(300, 150));
        tile.setSizing({.height = 100});
        QCOMPARE(tile.preferredSize(), QSizeF(150, 100));
    }
};

TACTUS_TEST(ImageTest)
#include "image_test.moc"
