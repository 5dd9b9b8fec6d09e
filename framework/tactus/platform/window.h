#pragma once

#include <tactus/core/export.h>
#include <tactus/events/event_system.h>
#include <tactus/platform/input_filter.h>
#include <tactus/platform/touch_settings.h>

#include <QWindow>

namespace tactus {

class WindowPrivate;

/// Shows one scene, and gives it touch, mouse and key input. Windows share nothing.
///
/// The frame that answers an input is painted as soon as queued input has been handled, but there
/// is at most one frame for each refresh of the display. An idle window has no timer running.
///
/// Any handler may close or delete the window. Every press in it then ends.
class TACTUS_EXPORT Window : public QWindow {
    Q_OBJECT

public:
    /// The window runs on real time, unless it is given a clock. That clock has to outlive it.
    explicit Window(Clock *clock = nullptr);
    ~Window() override;

    /// Returns null for a node that is in no window.
    static Window *of(const Node &node);

    Scene &scene();
    EventSystem &events();
    Clock &clock() const;

    /// Adds a node to the scene's main canvas, which it fills unless `props` says otherwise.
    template <std::derived_from<Node> T, typename... Arguments>
    T &add(const Props &props, Arguments &&...arguments)
    {
        return scene().canvas().add<T>(props, std::forward<Arguments>(arguments)...);
    }

    template <std::derived_from<Node> T, NotProps... Arguments>
    T &add(Arguments &&...arguments)
    {
        return scene().canvas().add<T>(std::forward<Arguments>(arguments)...);
    }

    // Looks

    void setTheme(const Theme &theme);
    /// Uses a theme file now, and again whenever it is saved. If the file has an error, the window
    /// keeps its look, logs the cause and emits `themeFailed`.
    void watchTheme(const QString &path);
    /// Multiplies font and icon sizes; 2 is 200 %.
    void setTextScale(qreal scale);
    void setReducedMotion(bool reduced);
    /// The default, Qt::LayoutDirectionAuto, follows the application, and so its language.
    void setLayoutDirection(Qt::LayoutDirection direction);

    /// The values of the setters above, so that they can be saved and put back together.
    struct Looks {
        Theme theme;
        QString watchedTheme;
        qreal textScale;
        bool reducedMotion;
        Qt::LayoutDirection direction;
    };
    Looks looks() const;
    void setLooks(const Looks &looks);

    // The panel

    Rotation rotation() const;
    /// Turns picture and input together. Until this is called, a panel that the kernel knows to be
    /// mounted sideways or upside down is turned upright.
    void setRotation(Rotation rotation);
    /// Sets how many window pixels make one scene pixel.
    void setScale(qreal scale);
    /// Multiplies the scale so that a design of this size just fits, in landscape or portrait.
    void setReferenceSize(QSizeF size);
    /// The size in millimetres of the glass that the window fills. Without it, the platform's
    /// figure is used if that is plausible, or else 96 dpi.
    void setPanelSize(QSizeF millimetres);

    QPointF mapToScene(QPointF windowPoint) const;
    QPointF mapFromScene(QPointF scenePoint) const;

    // Input

    TouchSettings &touchSettings();
    /// Brings all touches of one device here, spread over the whole window, wherever the platform
    /// sends them. `device` is its name, or the path of its node under /dev/input. Devices that no
    /// window has named are left as they are.
    void setTouchDevice(const QString &device);
    /// Brings all keys of these keyboards and barcode scanners here, whichever window has the
    /// focus. They are named like a touch device. "*" stands for all that no window has named, and
    /// counts only while this window is visible. X11 and Wayland do not tell keyboards apart.
    void setKeyDevices(const QStringList &devices);
    /// Ends every contact and held key without effect, for when their releases will not come.
    void cancelInput();
    /// Adds a filter after the others. It stays until it is removed or destroyed.
    void addFilter(InputFilter &filter);
    /// Adds a filter ahead of the others, so that it sees input as the devices gave it.
    void addFilterFirst(InputFilter &filter);
    void removeFilter(InputFilter &filter);

    // Frames

    /// Paints what has changed now, rather than when the event loop gets to it. Unless a handler
    /// called it, it also frees the nodes that were destroyed.
    void renderNow();
    /// The upright picture, painted afresh once its images have loaded. Works without showing the
    /// window.
    QImage grab();

    /// The nodes that have a role, as a tree for assistive technology.
    QAccessibleInterface *accessibleRoot() const override;

signals:
    /// A frame was painted. `damage` is what it changed.
    void framePainted(const tactus::Damage &damage);
    void themeFailed(const QString &message);

protected:
    bool event(QEvent *event) override;

private:
    // After a `delete` from a handler, this outlives the window until the handler has returned.
    WindowPrivate *const d;
};

} // namespace tactus
