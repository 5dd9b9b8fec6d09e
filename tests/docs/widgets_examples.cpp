#include <tactus/widgets/controls/hold_button.h>
#include <tactus/widgets/controls/radio_button.h>
#include <tactus/widgets/controls/segmented_control.h>
#include <tactus/widgets/controls/slider.h>
#include <tactus/widgets/controls/stepper.h>
#include <tactus/widgets/controls/switch.h>
#include <tactus/widgets/image.h>
#include <tactus/widgets/label.h>

using namespace tactus;

namespace widgets_examples {

class Terminal : public QObject {
public:
    void charge(const std::function<void()> &onResult);
    void askWhatHappened();
};

void addTile(Node &page, Label &status)
{
    auto &tile = page.add<Button>({.variant = "tile"});
    auto &content = tile.add<Column>(Space::Small);
    content.add<Image>({.variant = "rounded"}, "pictures/latte.jpg", Fit::Cover)
        .setAspectRatio(1.5);
    content.add<Label>({.variant = "strong"}, "Latte");
    tile.onClick(&status, [&status] { status.setText("One latte"); });
}

void addPayButton(Node &page, Terminal &terminal)
{
    auto &pay = page.add<Button>({.variant = "primary"}, "Pay");
    pay.onAttempt(&terminal, 60s, [&terminal](const Button::Attempt &attempt) {
        terminal.charge([attempt] { attempt.finish(); });
    });
    QObject::connect(&pay, &Button::resultUnknown, &terminal, &Terminal::askWhatHappened);
}

void addControls(Node &page)
{
    page.add<Switch>("Print a receipt").setChecked(true);
    page.add<RadioButton>("Card").setChecked(true);
    page.add<RadioButton>("Cash");
    page.add<SegmentedControl>("Small", "Medium", "Large").setCurrentIndex(1);
    page.add<Slider>({.accessibleName = "Volume"}, 0, 100, 5).setValue(60);
    page.add<Stepper>(1, 20);
    page.add<HoldButton>("Hold to void");
}

/// Runs a motor for exactly as long as it is held.
class JogButton : public Selectable {
public:
    explicit JogButton(std::function<void(bool)> run) : m_run(std::move(run)) { }

private:
    void onHoldStarted(PointerEvent &event) override { m_run(event.canClick); }
    void onHoldEnded() override { m_run(false); }
    QSizeF measure(qreal maxWidth) const override { return style(face()).sizeFor("Jog", maxWidth); }
    void paint(Painter &painter) const override
    {
        painter.box(rect(), look(face()));
        painter.text(rect(), "Jog", look(face()));
    }

    std::function<void(bool)> m_run;
};

} // namespace widgets_examples
