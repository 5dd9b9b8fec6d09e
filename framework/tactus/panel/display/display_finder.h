#pragma once

#include <tactus/panel/display/drm_card.h>
#include <tactus/panel/owned.h>

#include <QElapsedTimer>

#include <libudev.h>

namespace tactus::panel {

/// Finds the machine's displays, and reports when they change.
///
/// It lists the monitors of all DRM cards, with built-in panels first. It lists frame buffers only
/// if no card has a usable monitor, because most frame buffers are just another interface to a
/// card.
class DisplayFinder {
public:
    struct Options {
        QString device{}; ///< The only device to use, or an empty string for any.
        bool allowsDrm = true;
        bool allowsFbdev = true;
    };

    struct Candidate {
        QString device;
        QString name;
        /// Returns whether an output that is already open for this device and name can be kept as
        /// it is.
        std::function<bool(const Output &)> matchesOutput;
        /// Opens the display, or throws detail::Error.
        std::function<std::unique_ptr<Output>()> open;
    };

    struct ScanResult {
        std::vector<Candidate> candidates;
        /// Why displays are unusable. It has at least one entry if there are no candidates.
        QStringList errors;
    };

    /// `onChange` is called when a driver or a monitor is added or removed.
    DisplayFinder(Options options, std::function<void()> onChange);

    ScanResult scan();
    /// Records that a display could not be opened or shown. After two such failures in quick
    /// succession, scan() lists the frame buffers in place of the cards, until the hardware changes
    /// or those fail too.
    void noteFailure();

private:
    void scanCards(const QStringList &paths, ScanResult &result);
    void scanFrameBuffers(const QStringList &paths, ScanResult &result);
    std::shared_ptr<DrmCard> cardAt(const QString &path);
    void readHotplugEvents();

    Options m_options;
    std::function<void()> m_onChange;
    std::map<QString, std::weak_ptr<DrmCard>> m_cards;
    /// Whether udev has reported a change to a frame buffer since the last scan.
    bool m_frameBuffersHaveChanged = false;
    bool m_avoidsCards = false;
    QElapsedTimer m_sinceFailure;
    Owned<udev, udev_unref> m_udev;
    Owned<udev_monitor, udev_monitor_unref> m_monitor;
    QSocketNotifier m_hotplug{QSocketNotifier::Read};
};

} // namespace tactus::panel
