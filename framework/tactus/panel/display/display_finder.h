#pragma once

#include <tactus/panel/display/drm_card.h>
#include <tactus/panel/owned.h>

#include <QElapsedTimer>

#include <libudev.h>

namespace tactus::panel {

/// Finds the machine's displays, and hears when they change.
///
/// The monitors of all DRM cards are offered, built-in panels first. A frame buffer is offered only
/// if no card has a usable monitor, since most frame buffers are a card's own picture by another
/// name.
class DisplayFinder {
public:
    struct Wish {
        QString device{}; ///< Empty for any.
        bool allowsDrm = true;
        bool allowsFbdev = true;
    };

    struct Offer {
        QString device;
        QString name;
        /// Whether an output that was opened for this device and name can stay as it is.
        std::function<bool(const Output &)> isServedBy;
        /// Throws detail::Error.
        std::function<std::unique_ptr<Output>()> open;
    };

    struct Survey {
        std::vector<Offer> offers;
        QStringList errors; ///< Never empty if `offers` is.
    };

    /// `onChange` is called when a driver or a monitor has come or gone.
    DisplayFinder(Wish wish, std::function<void()> onChange);

    Survey survey();
    /// Notes that an offer could not be opened or shown. If that happens twice in a row, the frame
    /// buffers are offered in place of the cards, until the hardware next changes.
    void noteFailure();

private:
    void surveyCards(const QStringList &paths, Survey &survey);
    void surveyFrameBuffers(const QStringList &paths, Survey &survey);
    std::shared_ptr<DrmCard> cardAt(const QString &path);
    void readHotplugEvents();

    Wish m_wish;
    std::function<void()> m_onChange;
    std::map<QString, std::weak_ptr<DrmCard>> m_cards;
    bool m_frameBuffersHaveChanged = false; ///< Since the last survey.
    bool m_avoidsCards = false;
    QElapsedTimer m_sinceFailure;
    Owned<udev, udev_unref> m_udev;
    Owned<udev_monitor, udev_monitor_unref> m_monitor;
    QSocketNotifier m_hotplug{QSocketNotifier::Read};
};

} // namespace tactus::panel
