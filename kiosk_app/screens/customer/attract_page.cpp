#include <screens/customer/attract_page.h>

#include <screens/ordering/dish_picture.h>
#include <screens/ordering/shop_words.h>

#include <tactus/widgets/button.h>
#include <tactus/widgets/controls/badge.h>
#include <tactus/widgets/label.h>
#include <tactus/widgets/toggle.h>

using namespace tactus;

namespace kiosk {
namespace {

/// Shows up to three pictures on round plates, as large as the room allows. The first is in the
/// middle of a wide area, or at the top of a tall one.
class Plates : public Node {
public:
    explicit Plates(const QStringList &pictures)
    {
        for (const QString &path : pictures) {
            const bool isCutOut = DishPicture::isCutOut(path);
            auto &plate = add<Stack>({.variant = "plate"});
            plate.add<Image>(
                {.variant = isCutOut ? "" : "plate",
                 .anchors = isCutOut ? Anchors{{0.16, 0.84}, {0.16, 0.84}} : Anchors()},
                path, isCutOut ? Fit::Contain : Fit::Cover);
        }
    }

private:
    QSizeF measure(qreal) const override { return {0, 0}; }

    void arrange() override
    {
        // These rectangles are relative to the centre, in units of the first plate's width.
        static const QList<QRectF> wide{
            {-0.5, -0.5, 1, 1}, {-1.3, -0.36, 0.72, 0.72}, {0.58, -0.36, 0.72, 0.72}};
        static const QList<QRectF> tall{
            {-0.5, -0.82, 1, 1}, {-0.67, 0.18, 0.64, 0.64}, {0.03, 0.18, 0.64, 0.64}};
        const QSizeF room = rect().size();
        const qreal wideUnit = std::min(room.width() / 2.6, room.height());
        const qreal tallUnit = std::min(room.width() / 1.4, room.height() / 1.64);
        const qreal unit = std::max(wideUnit, tallUnit);
        for (size_t i = 0; i < childNodes().size(); ++i) {
            const QRectF &spot = (tallUnit > wideUnit ? tall : wide)[qsizetype(i)];
            childNodes()[i]->setVisible(unit >= 100);
            place(*childNodes()[i], {rect().center() + spot.topLeft() * unit, spot.size() * unit});
        }
    }
};

/// Picks up to three pictures, from categories that are far apart on the menu.
QStringList featuredPictures(const Menu &menu)
{
    QStringList pictures;
    for (const qsizetype sixths : {3, 0, 5}) {
        const Category category = menu.categories.value(menu.categories.size() * sixths / 6);
        const auto unused = std::ranges::find_if(category.productIds, [&](int id) {
            const QString &picture = menu.firstItem(id).picture;
            return !picture.isEmpty() && !pictures.contains(picture);
        });
        if (unused != category.productIds.end())
            pictures.append(menu.firstItem(*unused).picture);
    }
    return pictures;
}

} // namespace

AttractPage::AttractPage(const Catalog &catalog, Preferences &preferences)
    : Column(Space::None), m_hasManyLanguages(preferences.languages().size() > 6)
{
    auto &poster = add<Column>({.variant = "attract", .grow = 1}, Space::Large);
    poster.setJustify(Align::Center);
    auto &heading = poster.add<Column>(Space::Tiny);
    heading.add<Label>({.variant = "attract-name"}, shopText(catalog, catalog.name));
    m_extras << &heading.add<Label>({.variant = "attract-line"},
                                    LAZY(tr("Order here, and pay at the counter")));
    if (catalog.isDemo) {
        heading.add<Badge>({.name = "demo", .variant = "muted", .align = Align::Center},
                           LAZY(tr("Demo: orders are not real")));
    }
    if (const QStringList pictures = featuredPictures(catalog.menu); !pictures.isEmpty())
        m_extras << &poster.add<Plates>({.grow = 1, .maxHeight = 640}, pictures);
    poster
        .add<Button>({.name = "start", .variant = "start", .align = Align::Center},
                     LAZY(tr("Touch to start")))
        .onClick(this, &AttractPage::startRequested);

    if (preferences.languages().size() > 1)
        addLanguages(preferences);
}

void AttractPage::adaptTo(QSizeF room)
{
    for (Node *extra : std::as_const(m_extras))
        extra->setVisible(!m_hasManyLanguages || room.height() > 450);
}

void AttractPage::addLanguages(Preferences &preferences)
{
    auto &row = add<Row>({.variant = "languages"}, Space::Small);
    row.setWraps(true);
    row.setJustify(Align::Center);
    // The buttons keep their order in right-to-left languages, so that none moves under the finger.
    row.setLayoutDirection(Qt::LeftToRight);
    for (const QString &code : preferences.languages()) {
        auto &chip = row.add<Toggle>({.name = code, .variant = "chip", .minWidth = 128},
                                     Preferences::nameOfLanguage(code));
        const auto show = [&, code] { chip.setChecked(preferences.language() == code); };
        show();
        connect(&preferences, &Preferences::changed, this, show);
        connect(&chip, &Toggle::toggled, this, [&, code](bool isChecked) {
            if (isChecked != (preferences.language() == code))
                preferences.setLanguage(code);
        });
    }
}

} // namespace kiosk
