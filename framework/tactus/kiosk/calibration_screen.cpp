#include <tactus/kiosk/calibration_screen.h>

#include <tactus/widgets/button.h>
#include <tactus/widgets/controls/slider.h>
#include <tactus/widgets/label.h>

namespace tactus {
namespace {

/// The target positions, as fractions of the screen after rotation. Any three points give a perfect
/// fit, so the other two are there to detect a stray touch.
constexpr std::array<QPointF, 5> kTargets{
    {{0.1, 0.12}, {0.9, 0.12}, {0.9, 0.88}, {0.1, 0.88}, {0.5, 0.8}}};
/// The short edge of a bank card (ISO/IEC 7810 ID-1).
constexpr qreal kCardEdgeMm = 53.98;
/// A press that comes sooner than this after a sample is ignored. It is a bounce, or another finger
/// of the same hand.
constexpr Duration kShortestPause = 150ms;
/// Only this many tries restart the timeout, so that phantom touches cannot keep the screen open.
constexpr int kTimedTries = 3;

} // namespace

class CalibrationScreen::Target : public Node {
    void paint(Painter &painter) const override
    {
        for (const Part part : {Part("calibration/target"), Part("calibration/centre")}) {
            const qreal side = style(part).minSize.width();
            painter.box({-side / 2, -side / 2, side, side}, style(part));
        }
    }
};

class CalibrationScreen::CardBar : public Node {
    void paint(Painter &painter) const override { painter.box(rect(), style("calibration/bar")); }
    QSizeF measure(qreal) const override { return style("calibration/bar").minSize; }
};

CalibrationScreen::CalibrationScreen(Window &window, TouchCorrection &correction, bool asksForSize)
    : m_window(window),
      m_correction(correction),
      m_earlier(correction.calibration()),
      m_asksForSize(asksForSize),
      m_target(background().add<Target>({.name = "calibration-target"}))
{
    connect(this, &Modal::closed, this, [this] { m_correction.setCalibration(m_earlier); });
    background().setLayoutDirection(Qt::LeftToRight);
    window.addFilter(*this);
    startTargets(LAZY(tr("Touch the centre of each target, and lift.")));
}

bool CalibrationScreen::isCollecting() const
{
    return m_samples.size() < kTargets.size();
}

void CalibrationScreen::keepOpen()
{
    m_timeout.start(kTimeout, [this] { close(); });
}

void CalibrationScreen::startTargets(const Text &text)
{
    m_samples.clear();
    m_correction.setCalibration({});
    showPage(LAZY(tr("Calibrate touch")), text);
    showTarget();
    if (++m_tries <= kTimedTries)
        keepOpen();
}

void CalibrationScreen::showTarget()
{
    m_target.setVisible(isCollecting());
    if (isCollecting()) {
        const QPointF at = kTargets[m_samples.size()];
        m_target.setAnchors({{at.x(), at.x()}, {at.y(), at.y()}});
    }
}

void CalibrationScreen::filter(const InputEvent &event)
{
    if (isOpen() && isActive() && isCollecting()) {
        collect(event);
        if (event.isPress())
            return;
    }
    pass(event);
}

void CalibrationScreen::collect(const InputEvent &event)
{
    // The sample is taken where the finger lifts, so that the user can roll it onto the centre.
    const Duration *pressTime = event.isRelease() ? m_presses.find(event) : nullptr;
    const bool counts =
        pressTime && (!m_lastSampleTime || *pressTime - *m_lastSampleTime >= kShortestPause);
    m_presses.dropEnded(event);
    if (event.isPress() && !EventSystem::of(*this)->isGuarded(*this))
        m_presses.put(event, event.time);
    if (!counts)
        return;

    m_lastSampleTime = event.time;
    m_isMouse = !event.isTouch();
    const QPointF target = m_window.mapFromScene(m_target.mapToScene({}));
    m_samples.push_back({fractionOf(m_window, event.position), fractionOf(m_window, target)});
    showTarget();
    if (!isCollecting())
        startTrial();
}

void CalibrationScreen::startTrial()
{
    const std::optional<QTransform> transform = Calibration::fit(m_samples);
    if (!transform) {
        startTargets(LAZY(tr("Those touches did not agree. Please try again.")));
        return;
    }
    m_correction.setCalibration({*transform, m_isMouse, m_earlier.panelSize});
    keepOpen();

    Column &page = m_asksForSize
        ? showPage(LAZY(tr("Measure the screen")),
                   LAZY(tr("Make the bar as long as the short edge of a bank card.")))
        : showPage(LAZY(tr("Keep this calibration?")),
                   LAZY(tr("Unless you save it, the earlier one comes back.")));
    if (m_asksForSize)
        addCardControls(page);
    auto &buttons = page.add<Row>({.align = Align::Center});
    buttons.add<Button>({.name = "calibration-cancel"}, LAZY(tr("Cancel")))
        .onClick(this, &Modal::close);
    buttons.add<Button>({.name = "calibration-save", .variant = "primary"}, LAZY(tr("Save")))
        .onClick(this, &CalibrationScreen::accept);
}

void CalibrationScreen::addCardControls(Column &page)
{
    m_bar = &page.add<CardBar>({.name = "calibration-bar", .align = Align::Center});
    auto &controls = page.add<Row>();
    auto &shorter = controls.add<Button>({.accessibleName = LAZY(tr("Shorter"))});
    const qreal width = rect().width();
    auto &length = controls.add<Slider>(
        {.name = "calibration-length", .accessibleName = LAZY(tr("Length")), .grow = 1},
        qRound(width / 40), qRound(width * 0.9), 1);
    auto &longer = controls.add<Button>({.accessibleName = LAZY(tr("Longer"))});
    for (Button *button : {&shorter, &longer}) {
        const int step = button == &longer ? 1 : -1;
        button->setIcon(step > 0 ? "add" : "remove");
        button->setAutoRepeat(Button::AutoRepeat());
        button->onClick(&length, [&length, step] { length.setValue(length.value() + step); });
    }
    const auto showLength = [this](qreal pixels) {
        m_bar->apply({.width = pixels});
        keepOpen();
    };
    length.setValue(styleSheet().pixels(Length::mm(kCardEdgeMm)));
    showLength(length.value());
    connect(&length, &Slider::valueChanged, this, showLength);
}

void CalibrationScreen::accept()
{
    Calibration result = m_correction.calibration();
    if (m_bar)
        result.panelSize = rect().size() * kCardEdgeMm / m_bar->rect().width();
    m_earlier = result;
    closeThen([this, result] { emit accepted(result); });
}

} // namespace tactus
