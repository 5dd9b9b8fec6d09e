#pragma once

#include <tactus/core/export.h>
#include <tactus/kiosk/settings.h>
#include <tactus/platform/window.h>

namespace tactus {

/// The correction that maps the positions which a touchscreen reports to the positions that were
/// touched. Points are fractions of the window's size before rotation, so one calibration holds for
/// any rotation and resolution.
struct TACTUS_EXPORT Calibration {
    struct Sample {
        QPointF reported;
        QPointF actual;
    };

    QTransform transform{};
    /// Whether the touchscreen reports itself as a mouse, so that mouse events need correcting too.
    bool isForMouse = false;
    QSizeF panelSize{}; ///< The panel's size in millimetres, or an empty size if unknown.

    /// Returns the affine transform that fits the samples best. It returns std::nullopt if no
    /// transform fits them all, as happens when one touch missed its target.
    static std::optional<QTransform> fit(std::span<const Sample> samples);

    /// Returns the calibration that is saved at `path`. It falls back to the one that `display`
    /// describes if the file is missing or damaged, or if the touch transform in `display` has
    /// changed since the file was saved.
    static Calibration load(const QString &path, const DisplaySettings &display);
    /// Writes the calibration to `path` atomically. On failure it logs the cause and returns false.
    bool save(const QString &path, const DisplaySettings &display) const;
};

/// An input filter that applies a Calibration to the position of each touch.
class TouchCorrection : public InputFilter {
public:
    explicit TouchCorrection(Window &window) : m_window(window) { }

    const Calibration &calibration() const { return m_calibration; }
    void setCalibration(const Calibration &calibration) { m_calibration = calibration; }

private:
    void filter(const InputEvent &event) override;

    Window &m_window;
    Calibration m_calibration;
};

/// Converts a point in the window to fractions of the window's width and height.
TACTUS_EXPORT QPointF fractionOf(const QWindow &window, QPointF point);

} // namespace tactus
