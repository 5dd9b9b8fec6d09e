#pragma once

#include <tactus/panel/display/compositor.h>
#include <tactus/panel/display/display_finder.h>
#include <tactus/panel/display/mouse_cursor.h>

#include <QTimer>

namespace tactus::panel {

class DisplayScreen;
class DisplayWindow;

/// The desktop: screens side by side, each kept supplied with an output, and the windows on them.
class Screens {
public:
    /// Opens the displays that are there. Qt gets at least one screen, even if there are none.
    explicit Screens(const DisplayFinder::Wish &wish);
    ~Screens();
    Q_DISABLE_COPY_MOVE(Screens)

    const std::vector<DisplayScreen *> &all() const { return m_screens; }
    bool hasDisplay() const;
    /// Why a screen has no output. It is not empty while any has none.
    const QString &error() const { return m_error; }

    /// The visible windows, front to back.
    const std::vector<DisplayWindow *> &windows() const { return m_windows; }
    void raise(DisplayWindow &window);
    void lower(DisplayWindow &window);
    void remove(DisplayWindow &window);
    /// Shows the windows again after one has come, gone or moved.
    void restack();
    /// Tells the compositor which windows have pixels, and leaves the display alone.
    void listLayers();

    const Compositor &compositor() const { return m_compositor; }
    MouseCursor &cursor() { return m_cursor; }
    void showCursor(const QImage &picture, QPoint topLeft);

    /// Passes a change of the desktop on to the outputs. See Output.
    void update(const QRect &area);
    void present();

private:
    void rescan();
    /// Drops the outputs that `offers` no longer has, and takes out the offers that are served.
    void dropLostOutputs(std::vector<DisplayFinder::Offer> &offers);
    void attach(std::unique_ptr<Output> output);
    void detach(DisplayScreen &screen);
    DisplayScreen *vacantScreen(const QString &name = {}) const;
    void onFailure(const DisplayScreen &screen, const QString &why);
    void setError(const QString &error);
    /// Puts the screens side by side, and tells Qt and the windows about them.
    void arrange();

    DisplayFinder m_finder;
    std::vector<DisplayScreen *> m_screens;
    std::vector<DisplayWindow *> m_windows;
    Compositor m_compositor;
    MouseCursor m_cursor{*this};
    QRegion m_covered; ///< What the windows covered at the last restacking.
    bool m_needsArranging = false;
    QString m_error;
    QTimer m_retry;
};

} // namespace tactus::panel
