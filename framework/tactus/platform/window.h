#pragma once

#include <tactus/core/export.h>
#include <tactus/events/event_system.h>
#include <tactus/platform/input_filter.h>
#include <tactus/platform/touch_settings.h>

#include <QWindow>

namespace tactus {

class WindowPrivate;

/// Shows one scene, and gives it touch, mouse and key input. Windows are independent of each other.
///
/// A window paints as soon as the queued input has been handled, but at most once per refresh of
/// the display. An idle window has no timer running.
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
    /// Rotates the picture and the input together. Until you call this, the window follows the
    /// panel's mounting orientation, if the kernel reports one.
    void setRotation(Rotation rotation);
    /// Sets how many window pixels make one scene pixel.
    void setScale(qreal scale);
    /// Scales the scene so that a design of this size just fits the window, in landscape or
    /// portrait. The factor from `setScale` applies on top of that.
    void setReferenceSize(QSizeF size);
    /// Sets the physical size of the area that the window fills, in millimetres. Without it, the
    /// window uses the platform's figure if that is plausible, and 96 dpi otherwise.
    void setPanelSize(QSizeF millimetres);

    QPointF mapToScene(QPointF windowPoint) const;
    QPointF mapFromScene(QPointF scenePoint) const;

    // Input

    TouchSettings &touchSettings();
    /// Routes all touches of one touchscreen to this window, wherever the platform would send them,
    /// and maps them onto the whole window. `device` is the device's name, or its path under
    /// /dev/input. Devices that no window has claimed are not affected.
    void setTouchDevice(const QString &device);
    /// Routes all keys of these keyboards and barcode scanners to this window, whichever window has
    /// the focus. Name them as for `setTouchDevice`. "*" matches every device that no window has
    /// named, but only while this window is visible. X11 and Wayland cannot tell keyboards apart.
    void setKeyDevices(const QStringList &devices);
    /// Cancels all contacts and held keys, so that none of them clicks. Call it when their releases
    /// will never arrive.
    void cancelInput();
    /// Adds a filter after the others. It stays until it is removed or destroyed.
    void addFilter(InputFilter &filter);
    /// Adds a filter ahead of the others, so that it sees input as the devices gave it.
    void addFilterFirst(InputFilter &filter);
    void removeFilter(InputFilter &filter);

    // Frames

    /// Paints what has changed immediately, instead of waiting for the event loop. Unless it is
    /// called from a handler, it also frees the nodes that were destroyed.
    void renderNow();
    /// Returns an unrotated picture of the scene, after waiting for its images to load. It works
    /// even if the window is not shown.
    QImage grab();

    /// Returns the tree that assistive technology sees, which holds the nodes that have a role.
    QAccessibleInterface *accessibleRoot() const override;

signals:
    /// A frame was painted. `damage` is what it changed.
    void framePainted(const tactus::Damage &damage);
    void themeFailed(const QString &message);

protected:
    bool event(QEvent *event) override;

private:
    // If a handler deletes the window, this object lives on until the handler has returned.
    WindowPrivate *const d;
};

} // namespace tactus
