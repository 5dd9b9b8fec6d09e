#include <tactus/kiosk/terminal.h>

#include <tactus/kiosk/calibration_screen.h>
#include <tactus/kiosk/cleaning_screen.h>
#include <tactus/kiosk/contact_log.h>
#include <tactus/kiosk/guards.h>
#include <tactus/kiosk/scanner.h>
#include <tactus/kiosk/screen_power.h>
#include <tactus/kiosk/touch_test_screen.h>
#include <tactus/widgets/pages/toast.h>

namespace tactus {
namespace {

constexpr int kServiceCanvasOrder = 900;

} // namespace

/// The terminal's input filters, in the order in which input passes through them.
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
      m_power(std::make_unique<ScreenPower>(window, m_settings))
{
    const DisplaySettings &display = settings.display;
    if (display.rotation)
        window.setRotation(*display.rotation);
    window.setScale(display.scale);
    window.setTouchDevice(display.touchDevice);
    window.setKeyDevices(display.keyDevices);
    window.touchSettings() = settings.touch;
    useCalibration(Calibration::load(m_calibrationFile, display));
    connect(m_power.get(), &ScreenPower::blankChanged, this, &Terminal::onBlankChanged);
}

Terminal::~Terminal()
{
    // A Visit may be among the children, and uses the terminal as it goes.
    while (!children().isEmpty())
        delete children().last();
    delete m_service; // The service screen uses the filters, so it must be deleted first.
    delete m_serviceCanvas;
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
        Toast::show(*m_serviceCanvas,
                    LAZY(tr("The calibration could not be saved, and lasts only until a restart.")),
                    Toast::Kind::Error);
    }
}

void Terminal::setBrightness(int percent)
{
    if (!checkThread(*this))
        return;
    m_power->setBrightness(percent);
}

int Terminal::brightness() const
{
    return m_power->brightness();
}

bool Terminal::isBlank() const
{
    return m_power->isBlank();
}

void Terminal::blank()
{
    if (!checkThread(*this))
        return;
    if (!isInService())
        m_power->blank();
}

void Terminal::wake()
{
    if (!checkThread(*this))
        return;
    m_power->wake();
}

void Terminal::onBlankChanged(bool isBlank)
{
    if (isBlank) {
        m_filters->corner.cancel();
        m_filters->gate.shut();
    } else {
        m_filters->gate.open();
    }
    emit blankChanged(isBlank);
}

void Terminal::setKeepsAwake(bool keepsAwake)
{
    if (!checkThread(*this))
        return;
    m_keepsAwake = keepsAwake;
    updateKeepsAwake();
}

void Terminal::updateKeepsAwake()
{
    m_power->setKeepsAwake(m_keepsAwake || isInService());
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
    updateKeepsAwake();
    connect(&screen, &Modal::closed, this, [this] {
        m_filters->gate.open();
        updateKeepsAwake();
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

bool Terminal::onActivity()
{
    const QPointer<Terminal> terminal(this);
    wake();
    if (terminal)
        emit activity();
    return terminal;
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
    if (!isInService() && onActivity())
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
