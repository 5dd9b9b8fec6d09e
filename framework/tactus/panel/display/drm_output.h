#pragma once

#include <tactus/panel/display/drm_card.h>

#include <QTimer>

namespace tactus::panel {

/// Shows the picture on one monitor of a DRM card. It flips between two dumb buffers during the
/// vertical blank, so that nothing tears. The monitor keeps its previous picture until the first
/// frame is presented.
class DrmOutput final : public Output {
public:
    /// Throws detail::Error if the buffers cannot be allocated or no CRTC is free.
    DrmOutput(std::shared_ptr<DrmCard> card, const DrmCard::Monitor &monitor);
    ~DrmOutput() override;

    bool isOn(const DrmCard &card) const { return m_card.get() == &card; }

private:
    class DumbBuffer;

    /// Holds the id of the primary plane, and the ids of the properties that a flip sets.
    struct Plane {
        quint32 id = 0;
        quint32 buffer = 0;
        quint32 damage = 0; ///< It is zero if the driver does not take damage rectangles.
    };

    void makeBuffers();
    void flipTo(int buffer, const QRegion &changed) override;
    void switchPower(bool isPowered) override;
    bool setMode(quint32 buffer);
    void adoptPlane(quint32 buffer);
    bool flipWithDamage(quint32 buffer, const QRegion &changed);
    bool flipWhole(quint32 buffer, const QRegion &changed);
    void onFlipReported();
    void onFlipOverdue();

    std::shared_ptr<DrmCard> m_card;
    DrmCard::Monitor m_monitor;
    std::vector<std::unique_ptr<DumbBuffer>> m_dumbBuffers;
    quint32 m_crtc = 0;
    Plane m_plane;
    bool m_hasMode = false;
    quint64 m_flipsAsked = 0;
    quint64 m_flipsDone = 0;
    QTimer m_flipDeadline;
};

} // namespace tactus::panel
