// The attract screen, and the header that every screen has.
#include "check_in.h"

using namespace tactus;

Column &CheckIn::addFrame(Node &page, Visit &visit)
{
    auto &frame = page.add<Column>(Space::None);
    auto &header = frame.add<Row>({.variant = "bar"}, Space::Small);
    header.add<Label>({.variant = "heading", .grow = 1, .align = Align::Center},
                      LAZY(tr("Hotel Example")));

    // Each language is offered in its own words.
    const auto isArabic = [] { return currentLocale().language() == QLocale::Arabic; };
    header
        .add<Button>({.name = "language", .variant = "plain"},
                     [=] { return isArabic() ? "English" : "العربية"; })
        .onClick(&visit, [=, &visit] {
            visit.setLanguage(QLocale(isArabic() ? "en_GB" : "ar"), {":/words/check_in"});
        });
    header
        .add<Button>({.name = "size", .variant = "plain", .accessibleName = LAZY(tr("Text size"))})
        .onClick(&visit,
                 [&window = visit.window()] {
                     window.setTextScale(window.looks().textScale > 1 ? 1 : 2);
                 })
        .setIcon("format_size");
    return frame;
}

void CheckIn::addHeading(Node &parent, const Text &title, const Text &note)
{
    auto &heading = parent.add<Column>(Space::Small);
    heading.add<Label>({.variant = "title"}, title);
    heading.add<Label>({.variant = "muted"}, note);
}

void CheckIn::showAttract(Node &page, Visit &visit)
{
    auto &body = addFrame(page, visit).add<Column>({.variant = "page", .grow = 1}, Space::Large);
    auto &carousel =
        body.add<Carousel>({.accessibleName = LAZY(tr("About the hotel")), .grow = 1}, 6s);
    const auto addSlide = [&](const char *icon, const Text &title, const Text &note) {
        auto &slide = carousel.addSlide<Column>(Space::Large);
        slide.setVariant(icon);
        slide.setJustify(Align::Center);
        slide.add<Icon>({.variant = "slide", .align = Align::Center}, icon);
        slide.add<Label>({.variant = "slide-title"}, title);
        slide.add<Label>({.variant = "slide-note"}, note);
    };
    addSlide("hotel", LAZY(tr("Welcome")), LAZY(tr("Check in here, in about two minutes.")));
    addSlide("bakery_dining", LAZY(tr("Breakfast")), LAZY(tr("From 7 to 10, in the garden room.")));
    addSlide("pool", LAZY(tr("Rooftop pool")), LAZY(tr("Open until sunset. Towels are there.")));

    body.add<Button>({.name = "begin", .variant = "next"}, LAZY(tr("Check in")))
        .onClick(&visit, &Visit::begin);
    body.add<Label>({.variant = "note"}, LAZY(tr("Or scan the QR code of your booking.")));
}
