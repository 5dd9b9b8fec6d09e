#include <gallery/pages.h>

#include <tactus/widgets/controls/switch.h>
#include <tactus/widgets/image.h>
#include <tactus/widgets/label.h>
#include <tactus/widgets/pictures/carousel.h>
#include <tactus/widgets/pictures/qr_code.h>
#include <tactus/widgets/pictures/signature_pad.h>
#include <tactus/widgets/pictures/tab_pages.h>
#include <tactus/widgets/pictures/video_view.h>

#include <QPainter>

using namespace tactus;

namespace gallery {
namespace {

class PicturesPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(Gallery)

public:
    PicturesPage()
    {
        addCarousel();
        addSection(LAZY(tr("A signature"))).add<SignaturePad>();
        auto &tabs = addSection(LAZY(tr("Tab pages"))).add<TabPages>();
        addQrCode(tabs.addPage<Row>(LAZY(tr("QR code"))));
        addVideo(tabs.addPage<Row>(LAZY(tr("Video"))));
    }

private:
    void addCarousel()
    {
        Column &section = addSection(LAZY(tr("A carousel of SVG files")));
        auto &carousel = section.add<Carousel>({.variant = "rounded", .height = 320});
        for (const QString time : {"morning", "evening", "night"})
            carousel.addSlide<Image>(":/gallery/pictures/" + time + ".svg", Fit::Cover);
        auto &loops = addRow(section).add<Switch>(LAZY(tr("Turn by itself")));
        connect(&loops, &Switch::toggled, &carousel,
                [&carousel](bool on) { carousel.setInterval(on ? 3s : 0s); });
    }

    static void addQrCode(Row &row)
    {
        row.setWraps(true);
        row.add<QrCode>("https://example.org/booking/K7M2");
        row.add<Label>({.align = Align::Center}, LAZY(tr("Scan this with your phone.")));
    }

    void addVideo(Row &row)
    {
        auto &video = row.add<VideoView>({.variant = "rounded"});
        m_camera.startWhileActive(40ms, [this, &video] {
            if (video.isActive()
                && (video.frame().isNull() || !styleSheet().environment().reducedMotion))
                video.setFrame(testCard(m_frameCount++));
        });
    }

    static QImage testCard(int number)
    {
        QImage frame(320, 200, QImage::Format_RGB32);
        QPainter painter(&frame);
        for (int bar = 0; bar < 8; ++bar)
            painter.fillRect(40 * bar, 0, 40, 200,
                             QColor::fromHsv((45 * bar + number) % 360, 150, 230));
        return frame;
    }

    Timer m_camera = makeTimer();
    int m_frameCount = 0;
};

} // namespace

std::unique_ptr<Page> makePicturesPage()
{
    return std::make_unique<PicturesPage>();
}

} // namespace gallery
