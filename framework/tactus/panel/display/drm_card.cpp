#include <tactus/panel/display/drm_card.h>

#include <tactus/panel/owned.h>

#include <xf86drm.h>

namespace tactus::panel {
namespace {

using Resources = Owned<drmModeRes, drmModeFreeResources>;

/// Picks the mode that is named on the kernel's command line, or else the monitor's preferred mode,
/// or else the first in the kernel's list, which is the largest.
drmModeModeInfo bestMode(std::span<const drmModeModeInfo> modes)
{
    return *std::ranges::max_element(modes, {}, [](const drmModeModeInfo &mode) {
        return mode.type & (DRM_MODE_TYPE_USERDEF | DRM_MODE_TYPE_PREFERRED);
    });
}

qreal refreshRateOf(const drmModeModeInfo &mode)
{
    const qreal pixels = qreal(mode.htotal) * mode.vtotal;
    const qreal rate = pixels > 0 ? mode.clock * 1000.0 / pixels : 0;
    return rate >= 20 ? rate : 60; // SPI panels do not report a real pixel clock.
}

/// Converts the connector's "panel orientation" property to the rotation that makes the picture
/// upright. The values 0 to 3 mean that the panel's top, bottom, left or right side is at the top
/// of the case.
Rotation mountingFor(quint64 orientation)
{
    constexpr std::array kTurns{Rotation::None, Rotation::Half, Rotation::ThreeQuarters,
                                Rotation::Quarter};
    return orientation < kTurns.size() ? kTurns[orientation] : Rotation::None;
}

bool isBuiltIn(quint32 type)
{
    return type == DRM_MODE_CONNECTOR_eDP || type == DRM_MODE_CONNECTOR_LVDS
        || type == DRM_MODE_CONNECTOR_DSI || type == DRM_MODE_CONNECTOR_DPI
        || type == DRM_MODE_CONNECTOR_SPI;
}

std::vector<quint32> crtcsFor(int card, const drmModeConnector &connector,
                              const drmModeRes &resources)
{
    std::vector<quint32> crtcs;
    const Owned<drmModeEncoder, drmModeFreeEncoder> current(
        drmModeGetEncoder(card, connector.encoder_id));
    if (current && current->crtc_id)
        crtcs.push_back(current->crtc_id);
    const quint32 possible = drmModeConnectorGetPossibleCrtcs(card, &connector);
    for (int index = 0; index < resources.count_crtcs; ++index) {
        if (possible & 1U << index)
            crtcs.push_back(resources.crtcs[index]);
    }
    return crtcs;
}

} // namespace

std::shared_ptr<DrmCard> DrmCard::open(const QString &path)
{
    auto card = std::make_shared<DrmCard>(path);
    const Resources resources(drmModeGetResources(card->descriptor()));
    if (!resources || resources->count_connectors == 0)
        return nullptr;
    // The first process to open a card becomes its master. If that is not us, another program is
    // using it.
    if (!drmIsMaster(card->descriptor()))
        throw busyError(path);
    card->m_isAtomic = drmSetClientCap(card->descriptor(), DRM_CLIENT_CAP_ATOMIC, 1) == 0;
    return card;
}

DrmCard::DrmCard(const QString &path)
    : m_device(path), m_events(m_device.descriptor(), QSocketNotifier::Read)
{
    QObject::connect(&m_events, &QSocketNotifier::activated, [this] { readEvents(); });
}

bool DrmCard::isGone() const
{
    return !Resources(drmModeGetResources(descriptor()));
}

std::vector<DrmCard::Monitor> DrmCard::monitors() const
{
    std::vector<Monitor> found;
    if (const Resources resources{drmModeGetResources(descriptor())}) {
        for (const quint32 id : std::span(resources->connectors, resources->count_connectors)) {
            if (std::optional<Monitor> monitor = monitorOn(id, *resources))
                found.push_back(std::move(*monitor));
        }
    }
    // Some analogue connectors cannot tell whether a monitor is plugged in. We use them only if no
    // other monitor is found.
    if (std::ranges::any_of(found, &Monitor::isCertain))
        std::erase_if(found, [](const Monitor &monitor) { return !monitor.isCertain; });
    return found;
}

std::optional<DrmCard::Monitor> DrmCard::monitorOn(quint32 connector,
                                                   const drmModeRes &resources) const
{
    const Owned<drmModeConnector, drmModeFreeConnector> state(
        drmModeGetConnector(descriptor(), connector));
    if (!state || state->count_modes == 0 || state->connection == DRM_MODE_DISCONNECTED)
        return std::nullopt;
    const quint32 type = state->connector_type;
    const auto valueOf = [&](const char *name) {
        return property(connector, name).value_or(Property()).value;
    };
    const char *typeName = drmModeGetConnectorTypeName(type);
    const drmModeModeInfo mode = bestMode({state->modes, size_t(state->count_modes)});
    return Monitor{
        {m_device.path(),
         QString("%1-%2").arg(typeName ? typeName : "Unknown").arg(state->connector_type_id),
         QSize(mode.hdisplay, mode.vdisplay), QSizeF(state->mmWidth, state->mmHeight),
         refreshRateOf(mode), mountingFor(valueOf("panel orientation"))},
        connector,
        mode,
        crtcsFor(descriptor(), *state, resources),
        isBuiltIn(type),
        state->connection == DRM_MODE_CONNECTED || isBuiltIn(type),
        valueOf("link-status") == DRM_MODE_LINK_STATUS_BAD};
}

std::optional<DrmCard::Property> DrmCard::property(quint32 object, const char *name) const
{
    const Owned<drmModeObjectProperties, drmModeFreeObjectProperties> all(
        drmModeObjectGetProperties(descriptor(), object, DRM_MODE_OBJECT_ANY));
    for (quint32 index = 0; all && index < all->count_props; ++index) {
        const Owned<drmModePropertyRes, drmModeFreeProperty> one(
            drmModeGetProperty(descriptor(), all->props[index]));
        if (one && qstrcmp(one->name, name) == 0)
            return Property{one->prop_id, all->prop_values[index]};
    }
    return std::nullopt;
}

quint32 DrmCard::reserveCrtc(const Monitor &monitor, std::function<void()> onFlipped)
{
    // Reading now discards any flip report that an earlier output left unread on the same CRTC.
    readEvents();
    const auto free = std::ranges::find_if(
        monitor.crtcs, [this](quint32 crtc) { return !m_flipHandlers.contains(crtc); });
    if (free == monitor.crtcs.end()) {
        throw detail::Error(QString("%1 cannot drive %2 as well as its other monitors.")
                                .arg(m_device.path(), monitor.info.name));
    }
    m_flipHandlers[*free] = std::move(onFlipped);
    return *free;
}

void DrmCard::readEvents()
{
    drmEventContext context{};
    context.version = 3;
    context.page_flip_handler2 = [](int, unsigned, unsigned, unsigned, unsigned crtc, void *card) {
        const auto &handlers = static_cast<DrmCard *>(card)->m_flipHandlers;
        if (const auto handler = handlers.find(crtc); handler != handlers.end())
            handler->second();
    };
    // The descriptor of a removed card stays readable, and would keep the event loop spinning until
    // it is closed.
    if (drmHandleEvent(descriptor(), &context) != 0 && errno != EAGAIN && errno != EINTR)
        m_events.setEnabled(false);
}

} // namespace tactus::panel
