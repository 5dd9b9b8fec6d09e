// Workloads for video frames, picture files, QR codes, signatures, carousels and tab pages.
#include <benchmarks/wide/meter.h>
#include <benchmarks/wide/workloads.h>

#include <tactus/widgets/image.h>
#include <tactus/widgets/label.h>
#include <tactus/widgets/pictures/carousel.h>
#include <tactus/widgets/pictures/qr_code.h>
#include <tactus/widgets/pictures/signature_pad.h>
#include <tactus/widgets/pictures/tab_pages.h>
#include <tactus/widgets/pictures/video_view.h>
#include <tactus/widgets/scrolling/zoom_view.h>

#include <QLinearGradient>
#include <QPainter>
#include <QTemporaryDir>

using namespace tactus;

namespace bench {
namespace {

QImage gradientOf(QSize size, const QColor &color)
{
    QImage image(size, QImage::Format_RGB32);
    QLinearGradient gradient(0, 0, size.width(), size.height());
    gradient.setStops({{0, color}, {1, Qt::black}});
    QPainter(&image).fillRect(image.rect(), gradient);
    return image;
}

void timeVideo(Rotation rotation)
{
    struct Case {
        const char *name;
        QSize size;
        bool isMirrored = false;
        QImage::Format format = QImage::Format_RGB32;
    };
    test::Stage stage(rotation == Rotation::None ? kScreen : kScreen.transposed());
    stage.window().setRotation(rotation);
    auto &view = stage.show<VideoView>();
    for (const Case &each : {Case{"1080p", kScreen}, Case{"1080p mirrored", kScreen, true},
                             Case{"720p enlarged", {1280, 720}}, Case{"4K reduced", kScreen * 2},
                             Case{"1080p RGB888", kScreen, false, QImage::Format_RGB888}}) {
        const std::array frames{gradientOf(each.size, Qt::red).convertToFormat(each.format),
                                gradientOf(each.size, Qt::blue).convertToFormat(each.format)};
        view.setMirrored(each.isMirrored);
        Meter meter(stage);
        for (int i = 0; i < 40; ++i)
            meter.sample([&] { view.setFrame(frames[i % 2]); });
        meter.report(
            QString("video%1: %2").arg(rotation == Rotation::None ? "" : ", turned", each.name));
    }
}

void timeLargePhoto()
{
    const QTemporaryDir folder;
    gradientOf({8000, 6000}, Qt::red).save(folder.filePath("photo.jpg"));
    test::Stage stage(kScreen);
    auto &view = stage.show<ZoomView>();
    Meter meter(stage);
    meter.sample([&] {
        view.content().add<Image>(folder.filePath("photo.jpg"));
        Image::waitForPictures(stage.scene());
    });
    meter.report("48-megapixel JPEG: load");
    meter.sample([&] {
        view.setZoom(4);
        Image::waitForPictures(stage.scene());
    });
    meter.report("48-megapixel JPEG: sharpen at 4x");
}

void timeQrCode()
{
    test::Stage stage(kScreen);
    auto &code = stage.show<QrCode>({.align = Align::Center});
    for (const int length : {40, 2300}) {
        Meter meter(stage);
        for (int i = 0; i < 20; ++i)
            meter.sample([&] { code.setText(QString(length, QChar('a' + i))); });
        meter.report(QString("QR code of %1 bytes").arg(length));
    }
}

void timeSignature()
{
    test::Stage stage(kScreen);
    stage.show<SignaturePad>();
    test::Finger finger = stage.press({900, 500});
    int step = 0;
    const auto move = [&] {
        ++step;
        finger.moveTo(
            QPointF(900 + 700 * std::sin(step / 97.0), 500 + 300 * std::sin(step / 23.0)));
    };
    for (const int points : {10, 15'000}) {
        while (step < points)
            move();
        Meter meter(stage);
        for (int i = 0; i < 200; ++i)
            meter.sample(move);
        meter.report(QString("signature of %1 points: a move").arg(points));
    }
    finger.lift();
}

void timeCarousel()
{
    const std::array pictures{gradientOf(kScreen, Qt::red), gradientOf(kScreen, Qt::blue)};
    for (const int count : {3, 1000}) {
        test::Stage stage(kScreen);
        auto &carousel = stage.show<Carousel>();
        for (int i = 0; i < count; ++i)
            carousel.addSlide<Image>(pictures[i % 2], Fit::Cover);
        stage.settle();
        Meter meter(stage);
        for (int i = 0; i < 4; ++i) {
            carousel.next();
            meter.sampleAnimation();
        }
        meter.report(QString("carousel of %1 slides: a frame").arg(count));
    }
}

void timeTabPages()
{
    for (const int count : {3, 50}) {
        test::Stage stage(kScreen);
        auto &tabs = stage.show<TabPages>();
        for (int i = 0; i < count; ++i) {
            auto &page = tabs.addPage<Column>(QString("Tab %1").arg(i));
            for (int line = 0; line < 15; ++line)
                page.add<Label>(QString("Line %1 of page %2").arg(line).arg(i));
        }
        Meter meter(stage);
        for (int i = 1; i < 40; ++i)
            meter.sample([&] { tabs.setCurrentIndex(i % count); });
        meter.report(QString("%1 tab pages: switch").arg(count));
    }
}

} // namespace

std::vector<Workload> pictureWorkloads()
{
    return {{"video", [] { timeVideo(Rotation::None); }},
            {"video-turned", [] { timeVideo(Rotation::Quarter); }, {.size = kScreen.transposed()}},
            {"large-photo", timeLargePhoto},
            {"qr-code", timeQrCode},
            {"signature", timeSignature},
            {"carousel", timeCarousel},
            {"tab-pages", timeTabPages}};
}

} // namespace bench
