#include <tactus/panel/display/output.h>

namespace tactus::panel {

void Output::attach(Source source, std::function<void(const QString &)> onFailure)
{
    m_source = std::move(source);
    m_onFailure = std::move(onFailure);
}

void Output::addBuffer(const DisplayMemory &memory)
{
    m_buffers.push_back({memory, QRect(QPoint(), m_info.size)});
    // Only a DRM card has two buffers. Its monitor is cleared even if no window is put on it,
    // because it would otherwise keep showing the boot messages. An unused frame buffer is left
    // alone, since another program may be drawing on it.
    m_hasChanged = m_buffers.size() == 2;
}

void Output::update(const QRect &area)
{
    Buffer &back = m_buffers[m_back];
    m_hasChanged = true;
    if (canWrite()) {
        m_source(back.memory, area);
        if (!back.stale.isEmpty())
            back.stale -= area;
    } else {
        back.stale += area;
    }
    if (m_buffers.size() == 2) {
        back.written += area;
        m_buffers[1 - m_back].stale += area;
    }
}

void Output::present()
{
    if (!m_hasChanged || !canWrite())
        return;
    m_hasChanged = false;
    Buffer &back = m_buffers[m_back];
    const QRegion caughtUp = std::exchange(back.stale, {});
    for (const QRect &area : caughtUp)
        m_source(back.memory, area);
    if (m_buffers.size() == 2) {
        m_isFlipping = true;
        flipTo(std::exchange(m_back, 1 - m_back), std::exchange(back.written, {}) + caughtUp);
    }
}

void Output::onFlipped()
{
    m_isFlipping = false;
    present();
}

void Output::setPowered(bool isPowered)
{
    if (std::exchange(m_isPowered, isPowered) == isPowered)
        return;
    switchPower(isPowered);
    m_hasChanged = true;
    present();
}

void Output::fail(const QString &why)
{
    m_hasFailed = true;
    m_onFailure(why);
}

} // namespace tactus::panel
