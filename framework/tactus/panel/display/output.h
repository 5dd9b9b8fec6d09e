#pragma once

#include <tactus/paint/surface.h>
#include <tactus/panel/display/display_memory.h>

#include <QRegion>

#include <functional>

namespace tactus::panel {

/// The base class for one monitor or panel, and the buffers that it is shown from.
///
/// With one buffer, changes are written into it while it is on screen. With two, changes are
/// written only to the back buffer, and only while no flip is pending. Changes that arrive during a
/// flip are remembered, and copied once the flip has completed.
class Output {
public:
    struct Info {
        QString device;
        QString name; ///< The kernel's name for the connector or the frame buffer.
        QSize size{};
        QSizeF millimetres{}; ///< The physical size, or an empty size if unknown.
        qreal refreshRate = 60;
        Rotation mounting = Rotation::None;

        bool operator==(const Info &) const = default;
    };

    /// A function that writes what the display should show in an area.
    using Source = std::function<void(const DisplayMemory &, const QRect &)>;

    explicit Output(Info info) : m_info(std::move(info)) { }
    virtual ~Output() = default;
    Q_DISABLE_COPY_MOVE(Output)

    const Info &info() const { return m_info; }
    bool hasFailed() const { return m_hasFailed; }
    /// Sets where the pixels come from. `onFailure` is called with the cause if the output stops
    /// working, and must not destroy the output before it returns.
    void attach(Source source, std::function<void(const QString &)> onFailure);

    /// Marks `area` as changed. If a buffer is free, the area is copied from the source at once.
    void update(const QRect &area);
    /// Ends a frame, which is shown as soon as the display is ready for it.
    void present();
    void setPowered(bool isPowered);

protected:
    /// Adds a buffer. A subclass calls this once or twice from its constructor.
    void addBuffer(const DisplayMemory &memory);
    /// Starts a flip to `buffer`, in which `changed` has been written since it was last on screen.
    /// The subclass must call onFlipped() when the flip completes. This is never called for an
    /// output with one buffer.
    virtual void flipTo(int /*buffer*/, const QRegion & /*changed*/) { }
    /// Reports that the flip has completed, so that the previous buffer is free.
    void onFlipped();
    virtual void switchPower(bool isPowered) = 0;
    void fail(const QString &why);

private:
    struct Buffer {
        DisplayMemory memory;
        QRegion stale; ///< The region in which the buffer differs from the source.
        QRegion written{}; ///< The region that was written since it was last on screen.
    };

    /// A single buffer is kept up to date even while the display is off, because some displays
    /// cannot really be switched off.
    bool canWrite() const { return m_buffers.size() == 1 || (m_isPowered && !m_isFlipping); }

    Info m_info;
    Source m_source;
    std::function<void(const QString &)> m_onFailure;
    std::vector<Buffer> m_buffers;
    int m_back = 0;
    bool m_isFlipping = false;
    bool m_isPowered = true;
    bool m_hasFailed = false;
    bool m_hasChanged = false; ///< Whether there are changes that have yet to be presented.
};

} // namespace tactus::panel
