#include <tactus/kiosk/terminal.h>

#include <tactus/kiosk/calibration_screen.h>
#include <tactus/kiosk/cleaning_screen.h>
#include <tactus/kiosk/contact_log.h>
#include <tactus/kiosk/guards.h>
#include <tactus/kiosk/scanner.h>
#include <tactus/kiosk/touch_test_screen.h>
#include <tactus/widgets/pages/toast.h>

namespace tactus {
namespace {

constexpr int kServiceCanvasOrder = 900;
constexpr int kBlankCanvasOrder = 1000;

class Blackout : public Node {
    void paint(Painter &painter) const override { painter.box(rect(), style("blank")); }
    bool isSolid() const override { return true; }
};

} // namespace

/// In the order in which input passes them.
struct Terminal::Filters {
    explicit Filters(Terminal &terminal)
        : log(terminal.m_window),
          cursor(terminal.m_window, terminal.m_settings.display.touchIsMouse),
          correction(terminal.m_window),
          scanner(terminal.m_window.clock(), terminal.m_settings.scanner,
                  std::bind_front(&Terminal::onScan, &terminal)),
          gate(terminal.m_window, std::bind_front(&Terminal::wake, &terminal)),
          activity(terminal.m_window, std::bind_front(&Terminal::onActivity, &terminal)),
          corner(terminal.m_window, terminal.m_settings.staffCorner,
                 terminal.m_settings.staffHoldTime,
                 std::bind_front(&Terminal::onCornerHeld, &terminal))
    {
        for (InputFilter *filter : std::initializer_list<InputFilter *>{
                 &log, &cursor, &correction, &scanner, &gate, &activity, &corner})
            terminal.m_window.addFilter(*filter);
    }

    ContactLog log;
    CursorGuard cursor;
    TouchCorrection correction;
    Scanner scanner;
    InputGate gate;
    ActivityWatch activity;
    CornerHold corner;
};

Terminal::Terminal(Window &window, const KioskSettings &settings, QString calibrationFile)
    : QObject(&window),
      m_window(window),
      m_settings(settings),
      m_calibrationFile(std::move(calibrationFile)),
      m_filters(std::make_unique<Filters>(*this)),
      m_time(&window.clock())
{
    const DisplaySettings &display = settings.display;
    window.setRotation(display.rotation);
    window.setScale(display.scale);
    window.setTouchDevice(display.touchDevice);
    window.touchSettings() = settings.touch;
    useCalibration(Calibration::load(m_calibrationFile, display));
    scheduleBlank();
}

Terminal::~Terminal()
{
    delete m_service; // Before the filters that it uses.
    delete m_serviceCanvas;
    delete m_blankCanvas;
}

Terminal *Terminal::of(const Node &node)
{
    const Window *window = Window::of(node);
    return window ? window->findChild<Terminal *>({}, Qt::FindDirectChildrenOnly) : nullptr;
}

void Terminal::useCalibration(const Calibration &calibration)
{
    m_filters->correction.setCalibration(calibration);
    if (!calibration.panelSize.isEmpty())
        m_window.setPanelSize(calibration.panelSize);
}

void Terminal::keepCalibration(const Calibration &calibration)
{
    useCalibration(calibration);
    if (!m_calibrationFile.isEmpty() && !calibration.save(m_calibrationFile, m_settings.display)) {
        Toast::show(
            *m_serviceCanvas,
            [] {
                return tr("The calibration could not be saved, and lasts only until a restart.");
            },
            Toast::Kind::Error);
    }
}

bool Terminal::isBlank() const
{
    return m_blankCanvas && m_blankCanvas->isVisible();
}

void Terminal::blank()
{
    if (isBlank() || isInService())
        return;
    if (!m_blankCanvas) {
        m_blankCanvas = &m_window.scene().addCanvas(kBlankCanvasOrder);
        m_blankCanvas->add<Blackout>();
    }
    m_blankCanvas->setVisible(true);
    m_filters->corner.cancel();
    m_filters->gate.shut();
    scheduleBlank();
    emit blankChanged(true);
}

void Terminal::wake()
{
    if (!isBlank())
        return;
    m_blankCanvas->setVisible(false);
    m_filters->gate.open();
    scheduleBlank();
    emit blankChanged(false);
}

void Terminal::setKeepsAwake(bool keepsAwake)
{
    if (std::exchange(m_keepsAwake, keepsAwake) != keepsAwake)
        scheduleBlank();
}

void Terminal::scheduleBlank()
{
    if (m_settings.blankTime == Duration() || m_keepsAwake || isBlank())
        m_blankTimer.stop();
    else
        m_blankTimer.start(m_settings.blankTime, [this] { blank(); });
}

template <typename Screen, typename... Arguments>
Screen &Terminal::startService(Arguments &&...arguments)
{
    wake();
    if (m_service)
        m_service->close();
    if (!m_serviceCanvas)
        m_serviceCanvas = &m_window.scene().addCanvas(kServiceCanvasOrder);
    auto &screen = Overlay::create<Screen>(*m_serviceCanvas, std::forward<Arguments>(arguments)...);
    m_service = &screen;
    connect(&screen, &Modal::closed, this, [this] {
        m_filters->gate.open();
        scheduleBlank();
        emit serviceEnded();
    });
    return screen;
}

void Terminal::startCleaning()
{
    startService<CleaningScreen>(m_settings.cleaningTime);
    m_filters->gate.shut();
}

void Terminal::startCalibration()
{
    const bool asksForSize = m_settings.display.size.isEmpty();
    connect(&startService<CalibrationScreen>(m_window, m_filters->correction, asksForSize),
            &CalibrationScreen::accepted, this, &Terminal::keepCalibration);
}

void Terminal::startTouchTest()
{
    startService<TouchTestScreen>(m_window);
}

bool Terminal::isInService() const
{
    return m_service && m_service->isOpen();
}

void Terminal::onActivity()
{
    scheduleBlank();
    emit activity();
}

void Terminal::divertScans(Terminal &other, std::function<bool(const QString &)> isFor)
{
    m_scanTarget = &other;
    m_isForScanTarget = std::move(isFor);
}

void Terminal::onScan(const QString &code)
{
    (m_scanTarget && m_isForScanTarget(code) ? *m_scanTarget : *this).deliverScan(code);
}

void Terminal::deliverScan(const QString &code)
{
    if (isInService())
        return;
    wake();
    onActivity();
    emit scanned(code);
}

void Terminal::onCornerHeld()
{
    if (isInService())
        return;
    m_window.events().cancelPointers(m_window.scene().root());
    emit staffGesture();
}

} // namespace tactus
