#include <support/suite.h>
#include <tactus/testing/stage.h>
#include <tactus/widgets/image.h>
#include <tactus/widgets/pictures/carousel.h>
#include <tactus/widgets/scrolling/zoom_view.h>

#include <QBuffer>
#include <QPainter>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QtEndian>

using namespace tactus;
using namespace tactus::test;

class ImageFilesTest : public QObject {
    Q_OBJECT

    static constexpr std::array<QRgb, 3> kColors{0xffff0000, 0xff00ff00, 0xff0000ff};

    QString written(const QByteArray &bytes, const char *suffix = "picture")
    {
        QFile file(m_folder.filePath(QString("%1.%2").arg(++m_fileCount).arg(suffix)));
        if (!file.open(QIODevice::WriteOnly))
            qFatal("Cannot write %s.", qPrintable(file.fileName()));
        file.write(bytes);
        return file.fileName();
    }

    static QByteArray encoded(const QImage &image, const char *format)
    {
        QBuffer buffer;
        image.save(&buffer, format, 100);
        return buffer.data();
    }

    static QByteArray webpOf(QRgb color)
    {
        QImage image(16, 16, QImage::Format_RGB32);
        image.fill(color);
        return encoded(image, "webp");
    }

    /// Both animations show the three colours for 200 ms each.
    static QByteArray animatedGif(bool loops)
    {
        QByteArray hex = "474946383961 0100 0100 81 00 00 ff0000 00ff00 0000ff 000000";
        if (loops)
            hex += "21ff0b 4e45545343415045322e30 03 01 0000 00";
        for (const char *pixel : {"44", "4c", "54"})
            hex +=
                QByteArray("21f904 00 1400 00 00 2c 0000 0000 0100 0100 00 02 02") + pixel + "0100";
        return QByteArray::fromHex(hex + "3b");
    }

    static QByteArray animatedWebp()
    {
        const auto chunk = [](const char *name, const QByteArray &body) {
            const qint32_le size(qint32(body.size()));
            return name + QByteArray(reinterpret_cast<const char *>(&size), 4) + body;
        };
        QByteArray body = "WEBP" + chunk("VP8X", QByteArray::fromHex("02000000 0f0000 0f0000"))
            + chunk("ANIM", QByteArray(6, 0));
        for (const QRgb color : kColors) {
            const QByteArray still = webpOf(color);
            body += chunk("ANMF",
                          QByteArray::fromHex("000000 000000 0f0000 0f0000 c80000 02")
                              + still.mid(still.indexOf("VP8L")));
        }
        return chunk("RIFF", body);
    }

    /// Counts the pixels of a row that are neither nearly black nor as light as the window.
    static int blurredPixelsIn(const QImage &screen, int y)
    {
        int count = 0;
        for (int x = 0; x < screen.width(); ++x)
            count += qGray(screen.pixel(x, y)) > 30 && qGray(screen.pixel(x, y)) < 220;
        return count;
    }

    QString diagonalSvg()
    {
        return written("<!DOCTYPE svg><svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'>"
                       "<path d='M0 0L24 24H0z'/></svg>",
                       "svg");
    }

    QTemporaryDir m_folder;
    int m_fileCount = 0;

private slots:
    void aPictureStaysWhenItGrowsAfterItsFileHasGone()
    {
        Stage stage;
        QImage photo(800, 600, QImage::Format_RGB32);
        photo.fill(kColors[0]);
        const QString path = written(encoded(photo, "png"));
        auto &image = stage.show<Image>({.geometry = QRectF(0, 0, 80, 60)}, path);
        Image::waitForPictures(stage.scene());
        QVERIFY(QFile::remove(path));
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("there is no such file"));
        for (const qreal times : {4, 8}) {
            image.setGeometry({0, 0, 80 * times, 60 * times});
            Image::waitForPictures(stage.scene());
            QCOMPARE(stage.pixelAt({150, 100}), kColors[0]);
        }
    }

    void anSvgIsSharpAtAnySizeAndScale()
    {
        Stage stage;
        auto &image = stage.show<Image>(diagonalSvg());
        for (const auto &[side, scale] : {std::pair(24.0, 1.0), {480, 1}, {250, 2.25}}) {
            image.setGeometry({0, 0, side, side});
            stage.window().setScale(scale);
            const QImage screen = stage.screenshot();
            QVERIFY(blurredPixelsIn(screen, 12) <= 3);
            QCOMPARE(screen.pixel(2, 12), 0xff000000);
            QVERIFY(image.image().width() >= int(side * scale));
        }
        QCOMPARE(image.preferredSize(), QSizeF(24, 24));
    }

    void anSvgIsSharpAtAnyZoomInBoundedMemory()
    {
        Stage stage;
        auto &view = stage.show<ZoomView>();
        auto &image = view.content().add<Image>(diagonalSvg());
        view.setMaxZoom(200);
        for (const qreal zoom : {1, 3, 20, 200, 2}) {
            view.setZoom(zoom);
            const QImage screen = stage.screenshot();
            QVERIFY2(blurredPixelsIn(screen, 200) <= 4, qPrintable(QString::number(zoom)));
            QVERIFY(qGray(screen.pixel(295, 200)) < 30 && qGray(screen.pixel(305, 200)) > 220);
            QVERIFY(image.image().sizeInBytes() < 34'000'000);
        }
        view.setZoom(50);
        stage.screenshot();
        stage.drag({700, 550}, {200, 50});
        QVERIFY(blurredPixelsIn(stage.screenshot(), 300) <= 4);
        QVERIFY(stage.matchesFullRepaint());
    }

    void aHugeJpegIsDecodedAsNeededAndSharpensWhenZoomed_data()
    {
        QTest::addColumn<bool>("isTurned");
        QTest::newRow("upright") << false;
        QTest::newRow("turned by EXIF") << true;
    }

    void aHugeJpegIsDecodedAsNeededAndSharpensWhenZoomed()
    {
        QFETCH(const bool, isTurned);
        // Stripes of one pixel are grey at anything less than the full size. They lie off centre.
        QImage photo(8000, 6000, QImage::Format_Grayscale8);
        photo.fill(255);
        for (int y = 2400; y < 3000; ++y) {
            for (int x = 3200; x < 4000; x += 2)
                photo.scanLine(y)[x] = 0;
        }
        QByteArray jpeg =
            encoded(isTurned ? photo.transformed(QTransform().rotate(-90)) : photo, "jpeg");
        if (isTurned) {
            jpeg.insert(2,
                        QByteArray::fromHex("ffe1 0022 457869660000 4d4d002a00000008 0001"
                                            "0112 0003 00000001 00060000 00000000"));
        }

        Stage stage;
        auto &view = stage.show<ZoomView>();
        auto &image = view.content().add<Image>(written(jpeg));
        view.setMaxZoom(10);
        QVERIFY(blurredPixelsIn(stage.screenshot(), 280) > 70);
        QCOMPARE(image.image().size(), QSize(800, 600));

        view.setZoom(10);
        for (const QPoint corner : {QPoint(400, 300), QPoint(700, 550)}) {
            const QImage screen = stage.screenshot();
            QCOMPARE(blurredPixelsIn(screen, 100), 0);
            QVERIFY(qGray(screen.pixel(corner - QPoint(2, 1))) < 30);
            QVERIFY(qGray(screen.pixel(corner - QPoint(2, 0))) > 220);
            QVERIFY(qGray(screen.pixel(corner - QPoint(0, 1))) > 220);
            // The second corner is where this drag takes the first.
            Finger finger = stage.press({100, 20});
            finger.moveBy({20, 20}, 32ms);
            finger.moveBy(QPointF(700, 550) - image.mapToScene({4000, 3000}), 32ms);
            finger.lift();
        }
        QVERIFY(image.image().sizeInBytes() < 34'000'000);
    }

    void onlyABaselineJpegMayBeVeryLarge()
    {
        for (const auto &[frame, limit] : {std::pair("ffc0 0011 08 4e20 4e20", "256000000"),
                                           {"ffc2 0011 08 2710 2710", "64000000"}}) {
            QByteArray jpeg = encoded(QImage(8, 8, QImage::Format_RGB32).copy(8, 8, 8, 8), "jpeg");
            jpeg.replace(jpeg.indexOf("\xff\xc0"), 9, QByteArray::fromHex(frame));
            QTest::ignoreMessage(QtWarningMsg, QRegularExpression(QString("limit of ") + limit));
            Stage stage;
            auto &image = stage.show<Image>(written(jpeg));
            Image::waitForPictures(stage.scene());
            QCOMPARE(image.status(), Image::Status::Missing);
        }
    }

    void eachSourceIsReportedOnce()
    {
        Stage stage;
        const QString path = written(webpOf(kColors[0]));
        for (int round = 0; round < 2; ++round) { // The second time, the picture is cached.
            auto &image = stage.window().add<Image>(path);
            const QSignalSpy loaded(&image, &Image::loaded);
            const QSignalSpy failed(&image, &Image::failed);
            QCOMPARE(stage.pixelAt(image), kColors[0]);
            QCOMPARE(loaded.size(), 1);

            QTest::ignoreMessage(QtWarningMsg, QRegularExpression("damaged"));
            image.setSource(written("Coffee"));
            Image::waitForPictures(stage.scene());
            image.setSource({});
            Image::waitForPictures(stage.scene());
            QVERIFY(loaded.size() == 1 && failed.size() == 1);
            QVERIFY(failed.first().first().toString().contains("damaged"));
        }
        const QPointer image = &stage.show<Image>(diagonalSvg());
        connect(image, &Image::loaded, this, [&] { delete image; });
        Image::waitForPictures(stage.scene());
        QVERIFY(!image);
    }

    void anAnimationPlaysOnlyWhileItIsSeen_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::newRow("GIF") << animatedGif(true);
        QTest::newRow("WebP") << animatedWebp();
    }

    void anAnimationPlaysOnlyWhileItIsSeen()
    {
        QFETCH(const QByteArray, file);
        Stage stage({64, 64});
        auto &image = stage.show<Image>(written(file));
        Image::waitForPictures(stage.scene());
        stage.advance(100ms);
        for (int frame = 0; frame < 7; ++frame) {
            QCOMPARE(stage.pixelAt(image), kColors[frame % 3]);
            stage.advance(200ms);
        }

        image.setGeometry({100, 0, 64, 64});
        const qint64 shown = image.image().cacheKey();
        stage.advance(1s);
        QCOMPARE(image.image().cacheKey(), shown);
        image.returnToFlow();

        const auto isStill = [&] {
            stage.advance(300ms);
            return image.image().pixel(0, 0) == kColors[0];
        };
        image.setVisible(false);
        QVERIFY(isStill());
        image.setVisible(true);
        QVERIFY(!isStill());
        stage.window().setReducedMotion(true);
        QVERIFY(isStill());
        stage.window().setReducedMotion(false);
        QVERIFY(!isStill());
        image.setPlaying(false);
        QVERIFY(isStill() && stage.matchesFullRepaint());
    }

    void anAnimationThatDoesNotLoopRestsOnItsLastFrame()
    {
        Stage stage({64, 64});
        auto &image = stage.show<Image>(written(animatedGif(false)));
        Image::waitForPictures(stage.scene());
        stage.advance(700ms);
        QCOMPARE(stage.pixelAt(image), kColors[2]);
    }

    void aCarouselLoadsTheSlidesBesideTheCurrentOne()
    {
        Stage stage;
        auto &carousel = stage.show<Carousel>();
        QList<Image *> images;
        for (int i = 0; i < 4; ++i)
            images.append(&carousel.addSlide<Image>(written(webpOf(kColors[0]))));
        Image::waitForPictures(stage.scene());
        for (int i = 0; i < 4; ++i)
            QCOMPARE(images[i]->status(), i == 2 ? Image::Status::Loading : Image::Status::Ready);
    }
};

TACTUS_TEST(ImageFilesTest)
#include "image_files_test.moc"
