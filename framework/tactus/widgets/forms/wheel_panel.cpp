#include <tactus/widgets/forms/wheel_panel.h>

#include <tactus/widgets/button.h>

namespace tactus {

WheelPanel::WheelPanel()
    : Column(Space::Small), m_wheels(keepAsPart(add<Row>({.grow = 1}, Space::Tiny)))
{
    keepAsPart(add<Button>({.variant = "primary"}, LAZY(tr("OK"))))
        .onClick(this, &WheelPanel::confirm);
}

WheelPicker &WheelPanel::addWheel(const Text &name)
{
    auto &wheel = keepAsPart(m_wheels.add<WheelPicker>({.accessibleName = name, .grow = 1}));
    connect(&wheel, &WheelPicker::submitted, this, &WheelPanel::confirm);
    return wheel;
}

qreal WheelPanel::measureSlack(qreal maxWidth) const
{
    return m_wheels.allChildNodes().front()->slack(maxWidth);
}

void WheelPanel::confirm()
{
    for (WheelPicker *wheel : m_wheels.findChildren<WheelPicker *>())
        wheel->finishTurning();
    TACTUS_EMIT(confirmed());
}

} // namespace tactus
