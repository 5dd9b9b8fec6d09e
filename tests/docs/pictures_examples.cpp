// The code of docs/pictures.md.
#include <tactus/core/feed.h>
#include <tactus/printing/receipt.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/image.h>
#include <tactus/widgets/label.h>
#include <tactus/widgets/pictures/carousel.h>
#include <tactus/widgets/pictures/qr_code.h>
#include <tactus/widgets/pictures/signature_pad.h>
#include <tactus/widgets/pictures/tab_pages.h>
#include <tactus/widgets/pictures/video_view.h>
#include <tactus/widgets/scrolling/zoom_view.h>

using namespace tactus;

namespace pictures_examples {

void addPlan(Node &page, Label &status)
{
    auto &plan = page.add<ZoomView>({.grow = 1}).content().add<Image>("floor-plan.svg");
    QObject::connect(&plan, &Image::failed, &status, [&] { status.setText("No plan today"); });
}

void addCode(Node &page)
{
    page.add<QrCode>({.accessibleName = "Your room key"}, "https://example.org/key/K7M2");
}

void addSignature(Node &page, Receipt &slip)
{
    auto &pad = page.add<SignaturePad>();
    auto &done = page.add<Button>("Done");
    done.bindInteractable([&] { return !pad.isEmpty(); });
    done.onClick(&pad, [&] { slip.picture(pad.toImage()); });
}

void addOffers(Node &page)
{
    auto &offers = page.add<Carousel>(6s);
    offers.addSlide<Image>("spa.webp", Fit::Cover);
    offers.addSlide<Column>().add<Label>({.variant = "display"}, "Touch to check in");
}

void addTabs(Node &page)
{
    auto &tabs = page.add<TabPages>({.grow = 1});
    tabs.addPage<Column>("Room").add<Label>("Double, with a sea view");
    tabs.addPage<Image>("Map", "hotel.svg");
}

void addCamera(Node &page, Feed<QImage> &camera, const QImage &frame)
{
    page.add<VideoView>(camera).setMirrored(true);
    camera.post(frame); // On the camera's thread.
}

} // namespace pictures_examples
