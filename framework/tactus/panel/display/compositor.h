#pragma once

#include <tactus/panel/display/display_memory.h>
#include <tactus/platform/direct_output.h>

#include <span>
#include <vector>

namespace tactus::panel {

/// Composes the desktop from opaque layers, one for each window, with the mouse cursor on top. It
/// has no buffer of its own, so a window's pixels are copied only once on their way to the display.
class Compositor {
public:
    struct Layer {
        const DirectOutput::Frame *frame;
        QRect place; ///< Where the layer is on the desktop. It is no larger than the frame.
    };

    /// Sets the layers, in order from front to back.
    void setLayers(std::vector<Layer> layers) { m_layers = std::move(layers); }
    /// Sets the cursor's picture and position. A null picture hides the cursor.
    void setCursor(const QImage &picture, QPoint topLeft);
    QRect cursorPlace() const { return m_cursorPlace; }

    /// Writes `area` of the desktop into `to`, each pixel exactly once. `origin` is the desktop
    /// position of the memory's top left pixel.
    void write(const DisplayMemory &to, QPoint origin, const QRect &area) const;

private:
    static void writeLayers(const DisplayMemory &to, QPoint origin, const QRect &area,
                            std::span<const Layer> layers);

    std::vector<Layer> m_layers;
    QImage m_cursor;
    QRect m_cursorPlace;
};

} // namespace tactus::panel
