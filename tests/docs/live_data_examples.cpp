#include <tactus/core/feed.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/controls/progress_bar.h>
#include <tactus/widgets/controls/slider.h>
#include <tactus/widgets/controls/switch.h>
#include <tactus/widgets/label.h>

#include <QProperty>
#include <QPropertyAnimation>

using namespace tactus;

namespace live_data_examples {

struct Oven {
    QProperty<int> setpoint{180};
    QProperty<bool> isDoorOpen{false};
    Feed<double> temperature{2s};
    Feed<bool> isFanRunning;

    void switchFan(bool on);
};

double readSensor();

void showOven(Node &page, Oven &oven)
{
    page.add<Label>([&] { return QString("Heat to %1 °C").arg(oven.setpoint.value()); });
    page.add<Slider>(50, 250, 5).bindValue(oven.setpoint);
    page.add<Button>("Start").bindInteractable([&] { return !oven.isDoorOpen; });
    page.add<Label>("Close the door").bindVisible(oven.isDoorOpen);
}

void showFan(Node &page, Oven &oven)
{
    auto &fan = page.add<Switch>("Fan");
    fan.bindChecked(oven.isFanRunning);
    QObject::connect(&fan, &Toggle::checkedEdited, &page, [&](bool on) { oven.switchFan(on); });
}

void measure(Oven &oven)
{
    oven.temperature.post(readSensor()); // On any thread, at any rate.
}

void showTemperature(Node &page, Oven &oven)
{
    page.add<ProgressBar>().bindValue([&] { return oven.temperature.value() / 250; });
    page.add<Label>([&] {
        return oven.temperature.isStale() ? "No signal" : QString::number(oven.temperature.value());
    });
}

void fadeOut(Node &node)
{
    auto *fade = new QPropertyAnimation(&node, "opacity", &node);
    fade->setEndValue(0);
    fade->start(QAbstractAnimation::DeleteWhenStopped);
}

class Meter : public Node {
public:
    void setValue(qreal value);
    void setStale(bool isStale);
    void bindValue(Source<qreal> source)
    {
        bindSetter(&Meter::setValue, std::move(source), &Meter::setStale);
    }
};

class Knob : public Slider {
public:
    void bindValue(Source<qreal> source)
    {
        bindInput(&Knob::setValue, std::move(source), &Knob::value, &Knob::valueChanged);
    }
};

} // namespace live_data_examples
