#include <support/suite.h>
#include <tactus/core/cache_budget.h>
#include <tactus/core/feed.h>
#include <tactus/testing/stage.h>
#include <tactus/widgets/pictures/video_view.h>

#include <QPainter>

#include <thread>

using namespace tactus;
using namespace tactus::test;

class VideoViewTest : public QObject {
    Q_OBJECT

    /// The top left quarter has `color`, and the rest is blue.
    static QImage frameWith(QRgb color, QImage::Format format = QImage::Format_RGB32)
    {
        QImage frame(160, 120, QImage::Format_RGB32);
        frame.fill(Qt::blue);
        QPainter(&frame).fillRect(0, 0, 80, 60, QColor(color));
        return frame.convertToFormat(format);
    }

private slots:
    void showsTheLatestFrameUntilTheFeedIsStale()
    {
        Stage stage;
        Feed<QImage> camera(1s);
        auto &view = stage.show<VideoView>(camera);
        std::thread([post = camera.poster()] {
            for (int red = 0; red <= 255; ++red)
                post(frameWith(qRgb(red, 0, 0), QImage::Format_RGB888));
        }).join();
        QCOMPARE(stage.pixelAt({100, 100}), 0xffff0000);
        QVERIFY(!view.isStale());
        stage.advance(1100ms);
        QVERIFY(view.isStale() && qRed(stage.pixelAt({100, 100})) < 128);
        QCOMPARE(view.semantics().value, "No picture");
    }

    void cachesNothingAtAnySizeOrRotation()
    {
        for (const Rotation rotation : {Rotation::None, Rotation::Quarter, Rotation::Half}) {
            Stage stage({400, 400});
            stage.window().setRotation(rotation);
            auto &view =
                stage.show<VideoView>({.variant = "rounded"}, Source<QImage>(), Fit::Cover);
            for (const QSizeF size : {QSizeF(160, 120), QSizeF(333, 290), QSizeF(100, 120)}) {
                for (const bool mirrored : {false, true}) {
                    view.setGeometry({{7, 9}, size});
                    view.setMirrored(mirrored);
                    view.setFrame(frameWith(0xff000000));
                    stage.window().renderNow();
                    const qsizetype cached = cachedBytes();
                    view.setFrame(frameWith(0xff00ff00));
                    QCOMPARE(stage.pixelAt(QPointF(mirrored ? size.width() - 20 : 30, 30)),
                             0xff00ff00);
                    QCOMPARE(stage.pixelAt(QPointF(mirrored ? 30 : size.width() - 20, 30)),
                             0xff0000ff);
                    QCOMPARE(cachedBytes(), cached);
                    QVERIFY(stage.matchesFullRepaint());
                }
            }
        }
    }

    void mirrorsEveryPixelOfAFrame()
    {
        QImage frame(300, 70, QImage::Format_RGB32);
        for (int y = 0; y < frame.height(); ++y) {
            for (int x = 0; x < frame.width(); ++x)
                frame.setPixel(x, y, qRgb(x % 256, y, x / 256));
        }
        for (const Rotation rotation : {Rotation::None, Rotation::Quarter, Rotation::Half}) {
            Stage stage({400, 400});
            stage.window().setRotation(rotation);
            auto &view = stage.show<VideoView>({.geometry = QRectF(7, 9, 300, 70)});
            view.setFrame(frame.transformed(QTransform::fromScale(-1, 1)));
            const QImage expected = stage.screenshot();
            view.setFrame(frame);
            view.setMirrored(true);
            QCOMPARE(stage.screenshot(), expected);
        }
    }

    void takesAFrameOfOnePixelOrOfNone()
    {
        Stage stage;
        auto &view = stage.show<VideoView>();
        view.setFrame(frameWith(0xffff0000).copy(0, 0, 1, 1));
        QCOMPARE(stage.pixelAt({400, 100}), 0xffff0000);
        view.setFrame({});
        QCOMPARE(stage.pixelAt({400, 100}), 0xff000000);
    }
};

TACTUS_TEST(VideoViewTest)
#include "video_view_test.moc"
