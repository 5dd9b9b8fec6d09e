#pragma once

#include <tactus/panel/display/compositor.h>
#include <tactus/panel/display/display_finder.h>
#include <tactus/panel/display/mouse_cursor.h>

#include <QTimer>

namespace tactus::panel {

class DisplayScreen;
class DisplayWindow;

/// Manages the desktop of the "tactus" platform. It places the screens side by side, connects each
/// to an Output as displays come and go, and keeps the stacking order of the windows.
class Screens {
public:
    /// Opens the displays that are connected. Qt always gets at least one screen, even if there is
    /// no display.
    explicit Screens(const DisplayFinder::Options &options);
    ~Screens();
    Q_DISABLE_COPY_MOVE(Screens)

    const std::vector<DisplayScreen *> &all() const { return m_screens; }
    bool hasDisplay() const;
    /// Says why a screen has no output. It is never empty while a screen lacks one.
    const QString &error() const { return m_error; }

    /// Returns the visible windows, from front to back.
    const std::vector<DisplayWindow *> &windows() const { return m_windows; }
    void raise(DisplayWindow &window);
    void lower(DisplayWindow &window);
    void remove(DisplayWindow &window);
    /// Redraws the desktop after a window has been shown, hidden, moved or raised.
    void restack();
    /// Gives the compositor the windows that have been painted, without redrawing anything.
    void listLayers();

    const Compositor &compositor() const { return m_compositor; }
    MouseCursor &cursor() { return m_cursor; }
    void showCursor(const QImage &picture, QPoint topLeft);

    /// Passes a changed area of the desktop to the outputs that show it. See Output::update().
    void update(const QRect &area);
    void present();

private:
    void rescan();
    /// Closes each output that no longer matches a candidate, and removes from `candidates` those
    /// that already have an output.
    void dropLostOutputs(std::vector<DisplayFinder::Candidate> &candidates);
    void attach(std::unique_ptr<Output> output);
    void detach(DisplayScreen &screen);
    DisplayScreen *screenWithoutOutput(const QString &name = {}) const;
    void onFailure(const DisplayScreen &screen, const QString &why);
    void setError(const QString &error);
    /// Places the screens side by side, and tells Qt and the windows their new geometry.
    void arrange();

    DisplayFinder m_finder;
    std::vector<DisplayScreen *> m_screens;
    std::vector<DisplayWindow *> m_windows;
    Compositor m_compositor;
    MouseCursor m_cursor{*this};
    QRegion m_covered; ///< The region that the windows covered at the last restack().
    bool m_needsArranging = false;
    QString m_error;
    QTimer m_retry;
};

} // namespace tactus::panel
