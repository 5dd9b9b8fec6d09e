#include <gallery/pages.h>

#include <tactus/widgets/controls/badge.h>
#include <tactus/widgets/controls/check_box.h>
#include <tactus/widgets/controls/hold_button.h>
#include <tactus/widgets/controls/icon.h>
#include <tactus/widgets/controls/progress_bar.h>
#include <tactus/widgets/controls/radio_button.h>
#include <tactus/widgets/controls/segmented_control.h>
#include <tactus/widgets/controls/slider.h>
#include <tactus/widgets/controls/spinner.h>
#include <tactus/widgets/controls/stepper.h>
#include <tactus/widgets/controls/switch.h>
#include <tactus/widgets/image.h>

#include <QPainter>

using namespace tactus;

namespace gallery {
namespace {

QImage paintSunset()
{
    QImage picture(480, 320, QImage::Format_RGB32);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    QLinearGradient sky(0, 0, 0, 240);
    sky.setStops({{0, QColor(0x5b4bd6)}, {1, QColor(0xff9e6d)}});
    painter.fillRect(picture.rect(), sky);
    painter.setBrush(QColor(0xffe9a8));
    painter.drawEllipse(QPoint(240, 200), 70, 70);
    painter.fillRect(0, 230, 480, 90, QColor(0x24306e));
    return picture;
}

class ControlsPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(Gallery)

public:
    ControlsPage()
    {
        addChoices();
        addSegments();
        addValues();
        addWaiting();
        addPictures();
    }

private:
    template <typename Control>
    static void addInEveryState(Node &row, const Text &on, const Text &off)
    {
        auto &column = row.add<Column>({.grow = 1, .align = Align::Start}, Space::None);
        for (const bool isEnabled : {true, false}) {
            auto &pair = column.add<Column>(Space::None);
            pair.setGroup({.interactable = isEnabled});
            pair.add<Control>(on).setChecked(true);
            pair.add<Control>(off);
        }
    }

    void addChoices()
    {
        auto &row = addRow(addSection(LAZY(tr("Choices"))));
        row.setGap(Space::Huge);
        addInEveryState<Switch>(row, LAZY(tr("Receipt")), LAZY(tr("Sounds")));
        addInEveryState<CheckBox>(row, LAZY(tr("Extra shot")), LAZY(tr("Oat milk")));
        addInEveryState<RadioButton>(row, LAZY(tr("Card")), LAZY(tr("Cash")));
    }

    void addSegments()
    {
        auto &section = addSection(LAZY(tr("Segments and tabs")));
        auto &row = addRow(section);
        auto &size =
            row.add<SegmentedControl>(LAZY(tr("Small")), LAZY(tr("Medium")), LAZY(tr("Large")));
        size.setCurrentIndex(1);
        row.add<SegmentedControl>(LAZY(tr("Eat in")), LAZY(tr("Take away")))
            .setGroup({.interactable = false});

        auto &tabs = section.add<Tabs>(LAZY(tr("Coffee")), LAZY(tr("Tea")), LAZY(tr("Bakery")));
        tabs.segment(0)->setIcon("coffee");
        tabs.addSegment(LAZY(tr("Sold out"))).setInteractable(false);
    }

    void addValues()
    {
        auto &row = addRow(addSection(LAZY(tr("Values"))));
        const Text volume = LAZY(tr("Volume"));
        auto &sliders = row.add<Column>({.grow = 1, .align = Align::Center}, Space::None);
        for (const bool isEnabled : {true, false}) {
            auto &slider = sliders.add<Slider>({.accessibleName = volume});
            slider.setValue(isEnabled ? 60 : 30);
            slider.setInteractable(isEnabled);
        }
        auto &upright = row.add<Slider>({.accessibleName = volume, .height = 128}, 0, 4, 1);
        upright.setOrientation(Qt::Vertical);
        upright.setValue(3);

        row.add<Stepper>().setValue(2);
        row.add<Stepper>(1, 9);
        row.add<Stepper>().setInteractable(false);
    }

    void addWaiting()
    {
        auto &row = addRow(addSection(LAZY(tr("Confirming and waiting"))));
        const Text hold = LAZY(tr("Hold to void"));
        row.add<HoldButton>(hold).setIcon("delete");
        row.add<HoldButton>(hold).setInteractable(false);

        // Nothing finishes these two attempts, so the buttons stay busy.
        const Text pay = LAZY(tr("Pay"));
        auto &attempt = row.add<Button>({.variant = "primary"}, pay);
        attempt.onAttempt(this, 2s, [](const auto &) {});
        connect(&attempt, &Button::resultUnknown, &attempt, &Button::finishAttempt);
        row.add<Button>({.variant = "primary"}, pay).beginAttempt(24h);
        row.add<Spinner>();
        row.add<ProgressBar>({.grow = 1}, 0.65);
    }

    void addPictures()
    {
        auto &row = addRow(addSection(LAZY(tr("Pictures, icons and badges"))));
        const Props tile{.variant = "rounded", .width = 104, .height = 104};
        const QImage sunset = paintSunset();
        row.add<Image>(tile, sunset, Fit::Cover);
        row.add<Image>(tile, sunset, Fit::Contain);
        row.add<Image>(tile).setSource({});

        row.add<Icon>({.variant = "hero"}, "contactless");
        row.add<Icon>("shopping_cart");
        row.add<Icon>({.variant = "success"}, "check_circle");
        row.add<Icon>({.variant = "danger"}, "error");
        row.add<Badge>().setCount(3);
        row.add<Badge>({.variant = "danger"}).setCount(120);
        row.add<Badge>({.variant = "success"}, LAZY(tr("Vegan")));
        row.add<Badge>({.variant = "muted"}, LAZY(tr("Sold out")));
    }
};

} // namespace

std::unique_ptr<Page> makeControlsPage()
{
    return std::make_unique<ControlsPage>();
}

} // namespace gallery
