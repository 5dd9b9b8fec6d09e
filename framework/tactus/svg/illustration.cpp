#include <tactus/svg/illustration.h>

#include <tactus/scene/backwards.h>

#include <QPaintEngine>
#include <QPainter>

namespace tactus::svg {

Illustration::Illustration(Artwork artwork)
    : m_art(std::move(artwork)),
      m_states(m_art.groups.size()),
      m_followsTheme(std::ranges::any_of(m_art.marks, &Mark::followsTheme))
{
    for (size_t i = 0; i < m_states.size(); ++i)
        m_states[i].isVisible = !m_art.groups[i].isHidden;
}

std::span<const Mark> Illustration::marksOf(int group) const
{
    const Group &found = m_art.groups[size_t(group)];
    return std::span(m_art.marks).subspan(found.firstMark, found.endMark - found.firstMark);
}

bool Illustration::setFallbackFonts(const QStringList &families)
{
    if (std::exchange(m_fallbackFonts, families) == families)
        return false;
    letter(0);
    return true;
}

void Illustration::letter(int group)
{
    const Group &range = m_art.groups[size_t(group)];
    int replacing = -1;
    for (size_t i = range.firstMark; i < range.endMark; ++i) {
        Mark &mark = m_art.marks[i];
        if (!mark.lettering)
            continue;
        int owner = mark.group;
        while (owner >= 0 && !m_states[size_t(owner)].text)
            owner = parentOf(owner);
        if (owner < 0)
            mark.setText(mark.lettering->original, m_fallbackFonts);
        else
            mark.setText(std::exchange(replacing, owner) == owner ? QString()
                                                                  : *m_states[size_t(owner)].text,
                         m_fallbackFonts);
    }
}

QRectF Illustration::setLook(int group, const Look &look)
{
    GroupState &state = m_states[size_t(group)];
    if (look == static_cast<const Look &>(state))
        return {};
    const auto has = [&](Mark::Kind kind) {
        return std::ranges::any_of(marksOf(group), [kind](const Mark &mark) {
            return mark.kind == kind && mark.brush.style() != Qt::NoBrush;
        });
    };
    using enum Mark::Kind;
    const QRectF before = areaOf(group);
    const bool hasNewText = look.text != state.text;
    const Mark::Kind main = has(Fill) ? Fill : has(Stroke) ? Stroke : has(Text) ? Text : Fill;
    state = {look, std::ranges::count(marksOf(group), Fill, &Mark::kind) == 1 && !has(Text),
             main == Text ? Text : Fill, main};
    if (hasNewText)
        letter(group);
    return before | areaOf(group);
}

QRectF Illustration::areaOf(int group) const
{
    QRectF all;
    for (const Mark &mark : marksOf(group))
        all |= mark.bounds;
    return all;
}

QRectF Illustration::boundsOf(int group) const
{
    QRectF all;
    for (const Mark &mark : marksOf(group)) {
        if (mark.kind != Mark::Kind::Stroke || mark.brush.style() != Qt::NoBrush)
            all |= mark.bounds;
    }
    return all;
}

bool Illustration::isVisible(int group) const
{
    while (group >= 0 && m_states[size_t(group)].isVisible)
        group = parentOf(group);
    return group < 0;
}

int Illustration::groupAt(QPointF point, qreal reach, const std::function<bool(int)> &accepts) const
{
    const QRectF around(point - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach));
    int hollow = -1;
    for (const Mark &mark : backwards(m_art.marks)) {
        if (!mark.bounds.intersects(around))
            continue;
        int group = mark.group;
        while (group >= 0 && !accepts(group))
            group = parentOf(group);
        if (group < 0 || !isVisible(mark.group) || !mark.touches(around))
            continue;
        if (mark.brush.style() != Qt::NoBrush)
            return group;
        if (hollow < 0)
            hollow = group;
    }
    return hollow;
}

QBrush Illustration::brushOf(const Mark &mark, const QColor &ink) const
{
    const bool isPainted = mark.brush.style() != Qt::NoBrush;
    for (int group = mark.group; group >= 0; group = parentOf(group)) {
        const GroupState &state = m_states[size_t(group)];
        // In a group of shapes, an outline stays an outline, and a plain area gains none.
        const QColor own = mark.kind == Mark::Kind::Stroke ? state.stroke
            : mark.kind == state.fillKind                  ? state.fill
                                                           : QColor();
        if (own.isValid() && (isPainted || state.isOneShape))
            return own;
        if (state.status.isValid() && mark.kind == state.statusKind
            && (isPainted || state.isOneShape))
            return state.status;
    }
    return mark.followsTheme ? ink : mark.brush;
}

qreal Illustration::opacityOf(int group) const
{
    return m_art.groups[size_t(group)].opacity * m_states[size_t(group)].opacity;
}

int Illustration::fadedGroupOf(const Mark &mark, int outer) const
{
    int faded = -1;
    for (int group = mark.group; group != outer; group = parentOf(group)) {
        if (opacityOf(group) < 1)
            faded = group;
    }
    return faded;
}

void Illustration::draw(QPainter &painter, const QRectF &area, const QColor &ink) const
{
    drawGroup(painter, 0, area, ink, 0);
}

void Illustration::drawGroup(QPainter &painter, int group, const QRectF &area, const QColor &ink,
                             int depth) const
{
    int drawnGroup = -1;
    for (const Mark &mark : marksOf(group)) {
        if (!mark.bounds.intersects(area) || !isVisible(mark.group))
            continue;
        if (const int faded = fadedGroupOf(mark, group); faded >= 0) {
            if (std::exchange(drawnGroup, faded) != faded)
                drawFaded(painter, faded, area, ink, depth + 1);
            continue;
        }
        const QBrush brush = brushOf(mark, ink);
        if (brush.style() == Qt::NoBrush)
            continue;
        painter.save();
        if (mark.clip)
            painter.setClipPath(*mark.clip, Qt::IntersectClip);
        painter.setTransform(mark.transform, true);
        painter.setOpacity(painter.opacity() * mark.opacity);
        painter.fillPath(mark.path, brush);
        painter.restore();
    }
}

void Illustration::drawFaded(QPainter &painter, int group, const QRectF &area, const QColor &ink,
                             int depth) const
{
    // Each layer can be as large as the screen, so deeper groups fade shape by shape.
    constexpr int kMostLayers = 4;
    const QTransform toDevice = painter.deviceTransform();
    const QPaintDevice &device = *painter.paintEngine()->paintDevice();
    const QRect pixels = (toDevice.mapRect(areaOf(group) & area).adjusted(-1, -1, 1, 1)
                          & QRectF(0, 0, device.width(), device.height()))
                             .toAlignedRect();
    painter.save();
    painter.setOpacity(painter.opacity() * opacityOf(group));
    if (depth > kMostLayers || marksOf(group).size() == 1) {
        drawGroup(painter, group, area, ink, depth);
    } else if (!pixels.isEmpty()) {
        QImage layer(pixels.size(), QImage::Format_ARGB32_Premultiplied);
        layer.fill(0);
        QPainter inner(&layer);
        inner.setRenderHints(painter.renderHints());
        inner.setTransform(toDevice * QTransform::fromTranslate(-pixels.x(), -pixels.y()));
        drawGroup(inner, group, area, ink, depth);
        inner.end();
        painter.setTransform(toDevice.inverted(), true);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
        painter.drawImage(pixels.topLeft(), layer);
    }
    painter.restore();
}

} // namespace tactus::svg
