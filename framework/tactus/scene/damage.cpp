#include <tactus/scene/damage.h>

#include <tactus/paint/pixels.h>

namespace tactus {
namespace {

constexpr size_t kMaxRects = 256;
/// An extra rectangle costs about as much time as painting this many pixels.
constexpr qint64 kCostOfRect = 1024;

QRect carriedBy(const Damage::Scroll &scroll, const QRect &stale)
{
    return intersection(intersection(stale, scroll.viewport).translated(scroll.by),
                        scroll.viewport);
}

} // namespace

QRect Damage::bounds() const
{
    QRect all;
    for (const QRect &rect : m_rects)
        all |= rect;
    for (const Scroll &scroll : m_scrolls)
        all |= scroll.viewport;
    return all;
}

void Damage::add(const QRect &rect)
{
    addAfterScrolls(rect);
    for (const Scroll &scroll : m_scrolls)
        addAfterScrolls(carriedBy(scroll, rect));
}

void Damage::addAfterScrolls(const QRect &rect)
{
    if (rect.isEmpty())
        return;
    // The new rectangle absorbs those that it nearly contains. Any others that it overlaps are then
    // trimmed.
    QRect added = rect;
    bool overlaps = false;
    for (const QRect &known : m_rects) {
        const qint64 shared = area(intersection(known, added));
        if (shared == 0)
            continue;
        if (shared == area(added))
            return;
        overlaps = true;
        if (area(known | added) - (area(known) + area(added) - shared) <= kCostOfRect)
            added |= known;
    }
    for (size_t i = overlaps ? m_rects.size() : 0; i-- > 0;) {
        if (const QRect known = m_rects[i]; overlap(known, added)) {
            m_rects[i] = m_rects.back();
            m_rects.pop_back();
            subtract(known, added, [this](const QRect &rest) { m_rects.push_back(rest); });
        }
    }
    m_rects.push_back(added);

    if (m_rects.size() > kMaxRects) {
        for (const QRect &known : m_rects)
            added |= known;
        m_rects.assign(1, added);
    }
}

void Damage::addScroll(const Scroll &scroll)
{
    if (scroll.viewport.isEmpty() || scroll.by.isNull())
        return;
    const auto earlier = std::ranges::find_if(
        m_scrolls, [&](const Scroll &other) { return overlap(other.viewport, scroll.viewport); });
    const bool continues = earlier != m_scrolls.end();
    if (continues && (earlier->owner != scroll.owner || earlier->viewport != scroll.viewport)) {
        add(scroll.viewport);
        return;
    }

    for (const QRect &stale : std::vector(m_rects))
        addAfterScrolls(carriedBy(scroll, stale));
    subtract(scroll.viewport, scroll.viewport.translated(scroll.by),
             [this](const QRect &exposed) { addAfterScrolls(exposed); });
    if (continues)
        earlier->by += scroll.by;
    else
        m_scrolls.push_back(scroll);
}

void Damage::dropScrolls()
{
    for (const Scroll &scroll : m_scrolls)
        addAfterScrolls(scroll.viewport);
    m_scrolls.clear();
}

void Damage::clear()
{
    m_rects.clear();
    m_scrolls.clear();
}

} // namespace tactus
