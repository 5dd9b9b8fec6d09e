#include <tactus/panel/display/drm_output.h>

#include <tactus/panel/owned.h>

#include <drm_fourcc.h>
#include <xf86drm.h>

namespace tactus::panel {
namespace {

/// A flip that takes longer than this has failed. The slowest panels, on SPI, need about half a
/// second for a whole frame.
constexpr std::chrono::seconds kLongestFlip(5);
/// If the damage has more rectangles than this, the driver gets their bounding rectangle instead.
constexpr int kMaxDamageClips = 64;

struct DrmFormat {
    quint32 code;
    PixelLayout layout;
};

/// These are the pixel formats that we try on a card, best first.
constexpr std::array<DrmFormat, 8> kDrmFormats{{
    {DRM_FORMAT_XRGB8888, {}},
    {DRM_FORMAT_ARGB8888, {}},
    {DRM_FORMAT_XBGR8888, {4, {0, 8}, {8, 8}, {16, 8}}},
    {DRM_FORMAT_ABGR8888, {4, {0, 8}, {8, 8}, {16, 8}}},
    {DRM_FORMAT_RGB888, {3}},
    {DRM_FORMAT_BGR888, {3, {0, 8}, {8, 8}, {16, 8}}},
    {DRM_FORMAT_RGB565, {2, {11, 5}, {5, 6}, {0, 5}}},
    {DRM_FORMAT_BGR565, {2, {0, 5}, {5, 6}, {11, 5}}},
}};

template <typename Clip>
std::vector<Clip> clipsOf(const QRegion &region)
{
    using Coordinate = decltype(Clip::x1);
    std::vector<Clip> clips;
    for (const QRect &rect :
         region.rectCount() > kMaxDamageClips ? region.boundingRect() : region) {
        clips.push_back({Coordinate(rect.left()), Coordinate(rect.top()),
                         Coordinate(rect.right() + 1), Coordinate(rect.bottom() + 1)});
    }
    return clips;
}

} // namespace

class DrmOutput::DumbBuffer {
public:
    explicit DumbBuffer(const DeviceFile &card) : m_card(card) { }
    Q_DISABLE_COPY_MOVE(DumbBuffer)

    ~DumbBuffer()
    {
        if (m_id)
            drmModeRmFB(m_card.descriptor(), m_id);
        if (m_handle)
            drmModeDestroyDumbBuffer(m_card.descriptor(), m_handle);
    }

    /// Creates and maps the buffer. It returns std::nullopt if the card does not support the format
    /// or is out of memory.
    std::optional<DisplayMemory> allocate(QSize size, const DrmFormat &format)
    {
        const int card = m_card.descriptor();
        std::array<quint32, 4> pitches{};
        const std::array<quint32, 4> offsets{};
        uint64_t bytes = 0;
        uint64_t place = 0;
        if (drmModeCreateDumbBuffer(card, size.width(), size.height(), 8 * format.layout.bytes, 0,
                                    &m_handle, pitches.data(), &bytes)
            || drmModeAddFB2(card, size.width(), size.height(), format.code,
                             std::array<quint32, 4>{m_handle}.data(), pitches.data(),
                             offsets.data(), &m_id, 0)
            || drmModeMapDumbBuffer(card, m_handle, &place))
            return std::nullopt;
        return DisplayMemory{m_mapping.emplace(m_card, place, bytes).bits(), pitches[0],
                             format.layout};
    }

    quint32 id() const { return m_id; }

private:
    const DeviceFile &m_card;
    quint32 m_handle = 0;
    quint32 m_id = 0;
    std::optional<Mapping> m_mapping;
};

DrmOutput::DrmOutput(std::shared_ptr<DrmCard> card, const DrmCard::Monitor &monitor)
    : Output(monitor.info), m_card(std::move(card)), m_monitor(monitor)
{
    makeBuffers();
    m_crtc = m_card->reserveCrtc(monitor, [this] { onFlipReported(); });
    m_flipDeadline.setSingleShot(true);
    m_flipDeadline.callOnTimeout([this] { onFlipOverdue(); });
}

DrmOutput::~DrmOutput()
{
    m_card->releaseCrtc(m_crtc);
}

void DrmOutput::makeBuffers()
{
    // For a 16-bit panel we try the 16-bit formats first. Otherwise the kernel would have to
    // convert every frame.
    uint64_t depth = 0;
    drmGetCap(m_card->descriptor(), DRM_CAP_DUMB_PREFERRED_DEPTH, &depth);
    auto formats = kDrmFormats;
    if (depth == 16)
        std::stable_partition(formats.begin(), formats.end(),
                              [](auto format) { return format.layout.bytes == 2; });

    for (const DrmFormat &format : formats) {
        auto first = std::make_unique<DumbBuffer>(m_card->device());
        auto second = std::make_unique<DumbBuffer>(m_card->device());
        const std::optional<DisplayMemory> one = first->allocate(info().size, format);
        if (const auto other = one ? second->allocate(info().size, format) : std::nullopt) {
            addBuffer(*one);
            addBuffer(*other);
            m_dumbBuffers.push_back(std::move(first));
            m_dumbBuffers.push_back(std::move(second));
            return;
        }
    }
    throw deviceError("make two frame buffers on", info().device);
}

void DrmOutput::flipTo(int buffer, const QRegion &changed)
{
    const quint32 id = m_dumbBuffers[buffer]->id();
    if (m_hasMode && (m_plane.damage ? flipWithDamage(id, changed) : flipWhole(id, changed))) {
        ++m_flipsAsked;
        m_flipDeadline.start(kLongestFlip);
    } else if (setMode(id)) {
        // Setting the mode shows the first frame, and every frame on a driver that cannot flip.
        onFlipped();
    } else {
        fail(deviceError("set the mode of", info().device).message());
    }
}

bool DrmOutput::setMode(quint32 buffer)
{
    if (drmModeSetCrtc(m_card->descriptor(), m_crtc, buffer, 0, 0, &m_monitor.connector, 1,
                       &m_monitor.mode)
        != 0)
        return false;
    if (!std::exchange(m_hasMode, true) && m_card->isAtomic())
        adoptPlane(buffer);
    return true;
}

void DrmOutput::adoptPlane(quint32 buffer)
{
    const int card = m_card->descriptor();
    const Owned<drmModePlaneRes, drmModeFreePlaneResources> planes(drmModeGetPlaneResources(card));
    for (quint32 index = 0; planes && index < planes->count_planes; ++index) {
        const quint32 id = planes->planes[index];
        const auto shown = m_card->property(id, "FB_ID");
        if (!shown || shown->value != buffer)
            continue;
        const auto damage = m_card->property(id, "FB_DAMAGE_CLIPS");
        m_plane = {id, shown->id, damage ? damage->id : 0};
        // The console may have told the hardware to rotate an upside-down panel. We rotate the
        // picture ourselves, so we undo that.
        if (const auto turn = m_card->property(id, "rotation");
            turn && turn->value != DRM_MODE_ROTATE_0)
            drmModeObjectSetProperty(card, id, DRM_MODE_OBJECT_PLANE, turn->id, DRM_MODE_ROTATE_0);
    }
}

bool DrmOutput::flipWithDamage(quint32 buffer, const QRegion &changed)
{
    const int card = m_card->descriptor();
    const auto clips = clipsOf<drm_mode_rect>(changed);
    // If the blob cannot be created, the driver treats the whole buffer as changed.
    quint32 blob = 0;
    drmModeCreatePropertyBlob(card, clips.data(), clips.size() * sizeof(drm_mode_rect), &blob);
    const Owned<drmModeAtomicReq, drmModeAtomicFree> request(drmModeAtomicAlloc());
    drmModeAtomicAddProperty(request.get(), m_plane.id, m_plane.buffer, buffer);
    drmModeAtomicAddProperty(request.get(), m_plane.id, m_plane.damage, blob);
    const int result = drmModeAtomicCommit(
        card, request.get(), DRM_MODE_ATOMIC_NONBLOCK | DRM_MODE_PAGE_FLIP_EVENT, m_card.get());
    if (blob)
        drmModeDestroyPropertyBlob(card, blob);
    return result == 0;
}

bool DrmOutput::flipWhole(quint32 buffer, const QRegion &changed)
{
    const int card = m_card->descriptor();
    if (drmModePageFlip(card, m_crtc, buffer, DRM_MODE_PAGE_FLIP_EVENT, m_card.get()) != 0)
        return false;
    // Older drivers for virtual and USB displays send nothing to the display until they are told
    // what has changed.
    if (!m_card->isAtomic()) {
        auto clips = clipsOf<drmModeClip>(changed);
        drmModeDirtyFB(card, buffer, clips.data(), quint32(clips.size()));
    }
    return true;
}

void DrmOutput::onFlipReported()
{
    m_flipDeadline.stop();
    if (std::exchange(m_flipsDone, m_flipsAsked) != m_flipsAsked)
        onFlipped();
}

void DrmOutput::onFlipOverdue()
{
    const quint64 awaited = m_flipsAsked;
    // If it was this process that stalled, and not the display, the flip report is already waiting.
    m_card->readEvents();
    if (m_flipsDone < awaited)
        fail(QString("%1 has stopped showing new frames.").arg(info().device));
}

void DrmOutput::switchPower(bool isPowered)
{
    // Powering on needs no work here, because the next frame sets the mode again.
    if (!isPowered) {
        drmModeSetCrtc(m_card->descriptor(), m_crtc, 0, 0, 0, nullptr, 0, nullptr);
        m_hasMode = false;
    }
}

} // namespace tactus::panel
