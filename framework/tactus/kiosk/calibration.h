#pragma once

#include <tactus/kiosk/settings.h>
#include <tactus/platform/window.h>

namespace tactus {

/// How a window's touches are corrected. Points are fractions of the unturned window, so that it
/// holds for any rotation and resolution.
struct Calibration {
    struct Sample {
        QPointF reported;
        QPointF actual;
    };

    QTransform transform{};
    bool isForMouse = false; ///< The panel acts as one.
    QSizeF panelSize{}; ///< In millimetres. Empty if it is not known.

    /// The affine transform that fits best. Empty if none fits them all, as after a stray touch.
    static std::optional<QTransform> fit(std::span<const Sample> samples);

    /// That in the file, or else the one that `display` describes. The file is passed over if it is
    /// damaged, or if the touch transform of `display` has been changed since it was saved.
    static Calibration load(const QString &path, const DisplaySettings &display);
    /// Atomically. A failure is logged.
    bool save(const QString &path, const DisplaySettings &display) const;
};

/// Moves touches to where they really are.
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

/// A point of the window as fractions of its size.
QPointF fractionOf(const QWindow &window, QPointF point);

} // namespace tactus
