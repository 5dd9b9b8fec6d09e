#pragma once

#include <tactus/panel/display/device_file.h>
#include <tactus/panel/display/output.h>

#include <QSocketNotifier>

#include <map>
#include <xf86drmMode.h>

namespace tactus::panel {

/// A graphics card, of which this process is the DRM master. Its outputs keep it open.
class DrmCard {
public:
    /// A connector with a monitor on it.
    struct Monitor {
        Output::Facts facts;
        quint32 connector;
        drmModeModeInfo mode;
        std::vector<quint32> crtcs; ///< Those that can drive it, with the one that does so first.
        bool isBuiltIn;
        bool isCertain; ///< Whether it is known to be there.
        bool hasLostLink; ///< A DisplayPort link has failed, and the mode has to be set again.
    };

    struct Property {
        quint32 id;
        quint64 value;
    };

    /// Returns null for a card that has no connectors, as a GPU that only renders does.
    /// Throws detail::Error.
    static std::shared_ptr<DrmCard> open(const QString &path);
    explicit DrmCard(const QString &path);

    const DeviceFile &device() const { return m_device; }
    int descriptor() const { return m_device.descriptor(); }
    /// Whether it takes atomic commits, which alone can carry damage along with a flip.
    bool isAtomic() const { return m_isAtomic; }
    /// Whether its driver has gone, as the one from the firmware does when the real one loads.
    bool isGone() const;

    /// Asks the connectors afresh.
    std::vector<Monitor> monitors() const;
    std::optional<Property> property(quint32 object, const char *name) const;

    /// Reserves a CRTC for `monitor`, and has `onFlipped` called whenever it has flipped.
    /// Throws detail::Error if none is free.
    quint32 reserveCrtc(const Monitor &monitor, std::function<void()> onFlipped);
    void releaseCrtc(quint32 crtc) { m_flipHandlers.erase(crtc); }
    /// Passes on the flips that the kernel has reported.
    void readEvents();

private:
    std::optional<Monitor> monitorOn(quint32 connector, const drmModeRes &resources) const;

    DeviceFile m_device;
    QSocketNotifier m_events;
    std::map<quint32, std::function<void()>> m_flipHandlers;
    bool m_isAtomic = false;
};

} // namespace tactus::panel
