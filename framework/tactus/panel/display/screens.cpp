#include <tactus/panel/display/screens.h>

#include <tactus/core/error.h>
#include <tactus/paint/pixels.h>
#include <tactus/panel/display/display_screen.h>
#include <tactus/panel/display/display_window.h>
#include <tactus/panel/panel_log.h>

#include <QGuiApplication>
#include <qpa/qwindowsysteminterface.h>

namespace tactus::panel {
namespace {

/// The kernel does not tell us when a busy display becomes free, so we try again at this interval.
constexpr std::chrono::seconds kRetryInterval(2);

} // namespace

Screens::Screens(const DisplayFinder::Options &options) : m_finder(options, [this] { rescan(); })
{
    m_retry.setSingleShot(true);
    m_retry.callOnTimeout([this] { rescan(); });
    m_screens.push_back(new DisplayScreen(*this));
    m_needsArranging = true;
    rescan();
}

Screens::~Screens()
{
    while (!m_screens.empty()) {
        DisplayScreen *last = m_screens.back();
        m_screens.pop_back();
        QWindowSystemInterface::handleScreenRemoved(last); // Qt deletes the screen.
    }
}

bool Screens::hasDisplay() const
{
    return std::ranges::any_of(m_screens, &DisplayScreen::output);
}

void Screens::rescan()
{
    DisplayFinder::ScanResult result = m_finder.scan();
    dropLostOutputs(result.candidates);
    // Monitors that are reconnected go first, so that each gets its old screen back before a new
    // monitor can take it.
    std::stable_partition(
        result.candidates.begin(), result.candidates.end(),
        [this](const auto &candidate) { return screenWithoutOutput(candidate.name) != nullptr; });
    const qsizetype errorsBefore = result.errors.size();
    for (const DisplayFinder::Candidate &candidate : result.candidates) {
        try {
            attach(candidate.open());
        } catch (const detail::Error &error) {
            result.errors.append(error.message());
        }
    }
    const bool anOpenFailed = result.errors.size() > errorsBefore;
    if (anOpenFailed && !hasDisplay())
        m_finder.noteFailure();
    if (const DisplayScreen *unconnected = screenWithoutOutput();
        unconnected && result.errors.isEmpty())
        result.errors.append(QString("No monitor is connected to %1.").arg(unconnected->name()));
    setError(result.errors.join(u' '));
    arrange();
    if (!hasDisplay() || (anOpenFailed && screenWithoutOutput()))
        m_retry.start(kRetryInterval);
}

void Screens::dropLostOutputs(std::vector<DisplayFinder::Candidate> &candidates)
{
    for (DisplayScreen *screen : m_screens) {
        const Output *output = screen->output();
        const auto matches = [output](const DisplayFinder::Candidate &candidate) {
            return candidate.device == output->info().device
                && candidate.name == output->info().name && candidate.matchesOutput(*output);
        };
        if (output && std::erase_if(candidates, matches) == 0)
            detach(*screen);
    }
}

DisplayScreen *Screens::screenWithoutOutput(const QString &name) const
{
    const auto found = std::ranges::find_if(m_screens, [&name](const DisplayScreen *screen) {
        return !screen->output() && (name.isEmpty() || screen->name() == name);
    });
    return found == m_screens.end() ? nullptr : *found;
}

void Screens::attach(std::unique_ptr<Output> output)
{
    const Output::Info &info = output->info();
    qCInfo(logPanel, "display %s on %s: %dx%d at %.0f Hz", qPrintable(info.name),
           qPrintable(info.device), info.size.width(), info.size.height(), info.refreshRate);
    DisplayScreen *screen = screenWithoutOutput(info.name);
    screen = screen ? screen : screenWithoutOutput();
    screen = screen ? screen : m_screens.emplace_back(new DisplayScreen(*this));
    output->attach(
        [this, screen](const DisplayMemory &memory, const QRect &area) {
            m_compositor.write(memory, screen->origin(), area.translated(screen->origin()));
        },
        [this, screen](const QString &why) { onFailure(*screen, why); });
    screen->setOutput(std::move(output));
    m_needsArranging = true;
}

void Screens::detach(DisplayScreen &screen)
{
    qCInfo(logPanel, "display %s is gone", qPrintable(screen.name()));
    screen.setOutput(nullptr);
    m_needsArranging = true;
}

void Screens::onFailure(const DisplayScreen &screen, const QString &why)
{
    setError(why);
    // The output is closed later, because one of its own functions is calling us. Opening it again
    // fixes most failures.
    QTimer::singleShot(0, &m_retry, [this, failed = screen.output()] {
        for (DisplayScreen *candidate : m_screens) {
            if (candidate->output() == failed)
                detach(*candidate);
        }
        if (!hasDisplay())
            m_finder.noteFailure();
        arrange();
        m_retry.start(kRetryInterval);
    });
}

void Screens::setError(const QString &error)
{
    if (std::exchange(m_error, error) == error)
        return;
    m_needsArranging = true;
    // An error at start-up with no display at all is not logged here. The plugin reports it, when
    // it decides whether to wait or to exit.
    if (!error.isEmpty() && (hasDisplay() || m_screens.front()->screen()))
        qCWarning(logPanel, "%s", qPrintable(error));
}

void Screens::arrange()
{
    if (!std::exchange(m_needsArranging, false))
        return;
    int left = 0;
    for (DisplayScreen *screen : m_screens) {
        screen->setOrigin({left, 0});
        const QRect place = screen->geometry();
        left += place.width();
        if (QScreen *known = screen->screen()) {
            QWindowSystemInterface::handleScreenGeometryChange(known, place, place);
            QWindowSystemInterface::handleScreenRefreshRateChange(known, screen->refreshRate());
        } else {
            QWindowSystemInterface::handleScreenAdded(screen);
        }
    }
    for (DisplayWindow *window : std::vector(m_windows))
        window->refit();
}

void Screens::raise(DisplayWindow &window)
{
    std::erase(m_windows, &window);
    m_windows.insert(m_windows.begin(), &window);
    std::stable_partition(
        m_windows.begin(), m_windows.end(), [&window](const DisplayWindow *other) {
            return window.window()->isAncestorOf(other->window(), QWindow::ExcludeTransients);
        });
    restack();
}

void Screens::lower(DisplayWindow &window)
{
    std::stable_partition(
        m_windows.begin(), m_windows.end(), [&window](const DisplayWindow *other) {
            return other != &window
                && !window.window()->isAncestorOf(other->window(), QWindow::ExcludeTransients);
        });
    restack();
}

void Screens::remove(DisplayWindow &window)
{
    if (std::erase(m_windows, &window) > 0)
        restack();
}

void Screens::listLayers()
{
    std::vector<Compositor::Layer> layers;
    for (const DisplayWindow *window : m_windows) {
        if (const DirectOutput::Frame *picture = window->picture()) {
            const QRect place = window->place();
            layers.push_back(
                {picture, {place.topLeft(), place.size().boundedTo(picture->pixels.size())}});
        }
    }
    m_compositor.setLayers(std::move(layers));
}

void Screens::restack()
{
    // A touchscreen that no window has claimed is mapped to the primary screen. So the primary
    // screen has to be the one with the application's first window.
    if (QPlatformScreen *first = m_windows.empty() ? nullptr : &m_windows.back()->displayScreen();
        first && first->screen() != QGuiApplication::primaryScreen())
        QWindowSystemInterface::handlePrimaryScreenChanged(first);

    listLayers();
    QRegion covered;
    for (const DisplayWindow *window : m_windows)
        covered += window->picture() ? window->place() : QRect();
    const QRegion changed = covered + std::exchange(m_covered, covered);
    for (const QRect &area : changed)
        update(area);
    if (!changed.isEmpty())
        present();
}

void Screens::showCursor(const QImage &picture, QPoint topLeft)
{
    const QRect before = m_compositor.cursorPlace();
    m_compositor.setCursor(picture, topLeft);
    update(before);
    update(m_compositor.cursorPlace());
    present();
}

void Screens::update(const QRect &area)
{
    for (const DisplayScreen *screen : m_screens) {
        const QRect part = intersection(area, screen->geometry());
        if (screen->output() && !part.isEmpty())
            screen->output()->update(part.translated(-screen->origin()));
    }
}

void Screens::present()
{
    for (const DisplayScreen *screen : m_screens) {
        if (screen->output())
            screen->output()->present();
    }
}

} // namespace tactus::panel
