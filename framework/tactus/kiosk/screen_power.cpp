#include <tactus/kiosk/screen_power.h>

#include <tactus/platform/direct_output.h>

namespace tactus {
namespace {

constexpr int kVeilCanvasOrder = 1000;
constexpr int kLeastBrightness = 5;
/// The opening hours are checked at least this often, because the system time can be changed.
constexpr std::chrono::seconds kHoursCheckInterval = 10min;

} // namespace

/// Blacks the picture out, or darkens it on a monitor that has no backlight to turn down.
class ScreenPower::Veil : public Node {
    void paint(Painter &painter) const override { painter.box(rect(), style("blank")); }
};

ScreenPower::ScreenPower(Window &window, const KioskSettings &settings, WallClock wallClock)
    : m_window(window),
      m_settings(settings),
      m_wallClock(std::move(wallClock)),
      m_backlight(settings.display.backlight),
      m_brightness(settings.display.brightness),
      m_time(&window.clock())
{
    // An earlier run may have been killed while the screen was dimmed or off.
    if (settings.dimTime > Duration())
        m_brightness = brightness();
    showLevel();
    switchPower();
    window.installEventFilter(this);
    followHours();
    startTimeouts();
}

ScreenPower::~ScreenPower()
{
    blockSignals(true);
    setState(State::Lit);
    delete m_canvas;
}

bool ScreenPower::eventFilter(QObject *, QEvent *event)
{
    // The window is exposed again when a display driver arrives, which may bring a new backlight.
    if (event->type() == QEvent::Expose) {
        showLevel();
        switchPower();
    }
    return false;
}

void ScreenPower::setBrightness(int percent)
{
    m_brightness = std::clamp(percent, kLeastBrightness, 100);
    showLevel();
}

void ScreenPower::blank()
{
    setState(State::Blank);
}

void ScreenPower::wake()
{
    // Leaving the blank state starts the timeouts too, and then emits, which has to come last.
    if (!isBlank())
        startTimeouts();
    setState(State::Lit);
}

void ScreenPower::setKeepsAwake(bool keepsAwake)
{
    if (std::exchange(m_keepsAwake, keepsAwake) != keepsAwake && !isBlank())
        wake();
}

void ScreenPower::setState(State state)
{
    const bool wasBlank = isBlank();
    if (std::exchange(m_state, state) == state)
        return;
    showLevel();
    if (isBlank() == wasBlank)
        return;
    switchPower();
    startTimeouts();
    emit blankChanged(isBlank());
}

void ScreenPower::showLevel()
{
    qreal level = brightness() / 100.0;
    if (m_state == State::Dimmed)
        level = std::min(level, m_settings.display.dimBrightness / 100.0);
    const bool lampShowsIt = m_brightness && m_backlight.setLevel(level);
    const qreal darkness = isBlank() ? 1 : lampShowsIt ? 0 : 1 - level;
    if (!m_veil && darkness > 0) {
        m_canvas = &m_window.scene().addCanvas(kVeilCanvasOrder);
        m_veil = &m_canvas->add<Veil>();
    }
    if (m_veil) {
        m_canvas->setVisible(darkness > 0);
        m_veil->setOpacity(darkness);
        m_veil->setHitTarget(isBlank());
    }
}

void ScreenPower::switchPower()
{
    if (!m_settings.display.powersOff)
        return;
    m_backlight.setPowered(!isBlank());
    if (DirectOutput *output = DirectOutput::of(m_window))
        output->setPowered(!isBlank());
}

void ScreenPower::startTimeouts()
{
    Duration blankTime = m_settings.blankTime;
    // Outside the opening hours, the screen stays lit only while somebody is using it.
    if (!m_isOpen && (blankTime == Duration() || blankTime > m_settings.idleTime))
        blankTime = m_settings.idleTime;

    const bool counts = !m_keepsAwake && !isBlank();
    if (counts && blankTime > Duration())
        m_blankTimer.start(blankTime, [this] { blank(); });
    else
        m_blankTimer.stop();
    if (counts && m_settings.dimTime > Duration())
        m_dimTimer.start(m_settings.dimTime, [this] { setState(State::Dimmed); });
    else
        m_dimTimer.stop();
}

void ScreenPower::followHours()
{
    if (m_settings.hours.isAlwaysOpen())
        return;
    const QDateTime now = m_wallClock();
    m_hoursTimer.start(m_settings.hours.untilChange(now, kHoursCheckInterval),
                       [this] { followHours(); });
    const bool isOpen = m_settings.hours.isOpenAt(now);
    if (std::exchange(m_isOpen, isOpen) == isOpen)
        return;
    if (isOpen)
        wake();
    else
        startTimeouts();
}

} // namespace tactus
