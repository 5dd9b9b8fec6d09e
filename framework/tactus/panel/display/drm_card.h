#pragma once

#include <tactus/panel/display/device_file.h>
#include <tactus/panel/display/output.h>

#include <QSocketNotifier>

#include <map>
#include <xf86drmMode.h>

namespace tactus::panel {

/// An open graphics card, of which this process is the DRM master. Its outputs share ownership of
/// it.
class DrmCard {
public:
    /// Describes a connector that has a monitor plugged in.
    struct Monitor {
        Output::Info info;
        quint32 connector;
        drmModeModeInfo mode;
        /// The CRTCs (display controllers) that can drive it. The one that does so now comes first.
        std::vector<quint32> crtcs;
        bool isBuiltIn;
        bool isCertain; ///< False if the connector cannot tell whether a monitor is plugged in.
        /// True if a DisplayPort link has failed, so that the mode has to be set again.
        bool hasLostLink;
    };

    struct Property {
        quint32 id;
        quint64 value;
    };

    /// Opens a card. It returns null for one without connectors, such as a GPU that only renders,
    /// and throws detail::Error if the card is busy or cannot be opened.
    static std::shared_ptr<DrmCard> open(const QString &path);
    explicit DrmCard(const QString &path);

    const DeviceFile &device() const { return m_device; }
    int descriptor() const { return m_device.descriptor(); }
    /// Returns whether the card supports atomic commits, which are the only way to pass damage
    /// along with a page flip.
    bool isAtomic() const { return m_isAtomic; }
    /// Returns whether the card's driver has been unloaded. That happens to the firmware's driver
    /// when the real one loads.
    bool isGone() const;

    /// Probes the connectors, and returns the monitors that are connected now.
    std::vector<Monitor> monitors() const;
    std::optional<Property> property(quint32 object, const char *name) const;

    /// Reserves a CRTC for `monitor`, and calls `onFlipped` each time that CRTC completes a page
    /// flip. It throws detail::Error if no CRTC is free.
    quint32 reserveCrtc(const Monitor &monitor, std::function<void()> onFlipped);
    void releaseCrtc(quint32 crtc) { m_flipHandlers.erase(crtc); }
    /// Reads the kernel's reports of completed page flips, and calls their handlers.
    void readEvents();

private:
    std::optional<Monitor> monitorOn(quint32 connector, const drmModeRes &resources) const;

    DeviceFile m_device;
    QSocketNotifier m_events;
    std::map<quint32, std::function<void()>> m_flipHandlers;
    bool m_isAtomic = false;
};

} // namespace tactus::panel
