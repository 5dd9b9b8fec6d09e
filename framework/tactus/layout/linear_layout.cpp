#include <tactus/layout/linear_layout.h>

namespace tactus {
namespace {

/// One child's part of the room that is being divided: its weight, its limits, and where to store
/// the result.
struct Share {
    qreal *length;
    qreal weight;
    qreal least;
    qreal most;
};
using Shares = QVarLengthArray<Share, 16>;

/// Divides `room` in proportion to the weights. A share that hits its minimum or maximum is fixed
/// there, and the remaining room is divided again among the others.
void divide(Shares shares, qreal room)
{
    while (!shares.isEmpty()) {
        qreal weights = 0;
        for (const Share &share : shares)
            weights += share.weight;
        const qreal unit = room / weights;
        qreal excess = 0;
        for (const Share &share : shares) {
            *share.length = std::max(share.least, std::min(unit * share.weight, share.most));
            excess += *share.length - unit * share.weight;
        }
        const qsizetype held = shares.removeIf([&](const Share &share) {
            const bool isHeld = (*share.length - unit * share.weight) * excess > 0;
            room -= isHeld ? *share.length : 0;
            return isHeld;
        });
        if (held == 0)
            return;
    }
}

} // namespace

LinearLayout::LinearLayout(Qt::Orientation orientation, Spacing gap)
    : m_orientation(orientation), m_gap(gap)
{
}

void LinearLayout::setOrientation(Qt::Orientation orientation)
{
    if (assign(m_orientation, orientation))
        relayout();
}

void LinearLayout::setGap(Spacing gap)
{
    if (assign(m_gap, gap))
        relayout();
}

void LinearLayout::setJustify(Align justify)
{
    if (assign(m_justify, justify))
        rearrange();
}

void LinearLayout::setWraps(bool wraps)
{
    if (assign(m_wraps, wraps))
        relayout();
}

LinearLayout::SizedChildren LinearLayout::items(qreal innerWidth, bool measureAll) const
{
    SizedChildren found;
    for (Node *child : allChildNodes()) {
        if (!child->isInFlow())
            continue;
        const bool needsSize = measureAll || child->sizing().grow <= 0;
        const qreal limit = isRow() ? kUnbounded : innerWidth;
        found.append({child, needsSize ? along(child->preferredSize(limit)) : 0});
    }
    return found;
}

std::span<LinearLayout::SizedChild> LinearLayout::takeLine(std::span<SizedChild> &rest,
                                                           qreal width) const
{
    size_t count = rest.size();
    if (m_wraps) {
        const qreal step = gap();
        qreal used = rest[0].length;
        for (count = 1; count < rest.size() && used + step + rest[count].length <= width; ++count)
            used += step + rest[count].length;
    }
    return std::exchange(rest, rest.subspan(count)).first(count);
}

qreal LinearLayout::naturalLength(std::span<const SizedChild> line) const
{
    // The line must be long enough for each growing child's share to reach its preferred length.
    qreal fixed = gap() * qreal(line.size() - 1);
    qreal weights = 0;
    qreal unit = 0;
    for (const auto &[node, length] : line) {
        if (const qreal grow = node->sizing().grow; grow > 0) {
            weights += grow;
            unit = std::max(unit, length / grow);
        } else {
            fixed += length;
        }
    }
    return fixed + weights * unit;
}

qreal LinearLayout::takeSlack(std::span<SizedChild> line, qreal width, qreal missing)
{
    const auto slackOf = [width](const SizedChild &item) {
        return item.node->sizing().grow > 0 ? 0 : item.node->slack(width);
    };
    qreal total = 0;
    for (const SizedChild &item : line)
        total += slackOf(item);
    if (total <= 0)
        return 0;
    const qreal taken = std::min(missing, total);
    for (SizedChild &item : line)
        item.length -= slackOf(item) * taken / total;
    return taken;
}

void LinearLayout::fit(std::span<SizedChild> line, QSizeF size) const
{
    const qreal room = along(size) - gap() * qreal(line.size() - 1);
    qreal wanted = 0;
    qreal reserved = 0;
    Shares growing;
    for (SizedChild &item : line) {
        if (const qreal grow = item.node->sizing().grow; grow > 0) {
            growing.append({&item.length, grow, along(item.node->boundedSize({0, 0})),
                            along(item.node->boundedSize({kUnbounded, kUnbounded}))});
            reserved += growing.back().least;
        } else {
            wanted += item.length;
        }
    }
    if (isRow() && wanted + reserved > room) {
        Shares shrinking;
        for (SizedChild &item : line) {
            if (item.node->sizing().grow <= 0)
                shrinking.append(
                    {&item.length, 1, item.node->boundedSize({0, 0}).width(), item.length});
        }
        divide(shrinking, room - reserved);
    } else if (wanted + reserved > room) {
        wanted -= takeSlack(line, size.width(), wanted + reserved - room);
    }
    divide(growing, room - wanted);
}

qreal LinearLayout::rowHeight(std::span<const SizedChild> line)
{
    qreal height = 0;
    for (const auto &[node, length] : line)
        height = std::max(height, node->preferredSize(length).height());
    return height;
}

QSizeF LinearLayout::measure(qreal maxWidth) const
{
    const qreal limit = widthInside(padding(), maxWidth);
    SizedChildren all = items(limit, true);
    QSizeF size(0, 0);
    if (isRow()) {
        for (std::span<SizedChild> rest(all.data(), all.size()); !rest.empty();) {
            const std::span<SizedChild> line = takeLine(rest, limit);
            const qreal natural = naturalLength(line);
            fit(line, {limit == kUnbounded ? natural : limit, 0});
            size = {std::max(size.width(), std::min(natural, limit)),
                    size.height() + rowHeight(line) + (rest.empty() ? 0 : gap())};
        }
    } else if (!all.isEmpty()) {
        size.setHeight(naturalLength({all.data(), size_t(all.size())}));
        for (const SizedChild &item : all)
            size.setWidth(std::max(size.width(), item.node->preferredSize(limit).width()));
    }
    return size.grownBy(padding());
}

qreal LinearLayout::measureSlack(qreal maxWidth) const
{
    const qreal limit = widthInside(padding(), maxWidth);
    SizedChildren all = items(limit, true);
    std::span<SizedChild> rest(all.data(), all.size());
    if (rest.empty())
        return 0;
    if (isRow()) {
        const std::span<SizedChild> line = takeLine(rest, limit);
        if (!rest.empty())
            return 0;
        fit(line, {limit == kUnbounded ? naturalLength(line) : limit, 0});
        qreal least = 0;
        for (const auto &[node, length] : line)
            least = std::max(least, node->preferredSize(length).height() - node->slack(length));
        return rowHeight(line) - least;
    }
    // Children that grow are the first to lose room, so if there are any, only their slack counts.
    const auto grows = [](const SizedChild &item) { return item.node->sizing().grow > 0; };
    const bool anyGrows = std::ranges::any_of(rest, grows);
    const qreal preferred = naturalLength(rest);
    for (SizedChild &item : rest)
        item.length -= grows(item) == anyGrows ? item.node->slack(limit) : 0;
    return preferred - naturalLength(rest);
}

QSizeF LinearLayout::minimumSize() const
{
    // Only the width has a minimum. It stops an outer row from squeezing the controls in this
    // layout.
    const bool addsUp = isRow() && !m_wraps;
    const qreal step = addsUp ? gap() : 0;
    qreal width = -step;
    for (const Node *child : allChildNodes()) {
        if (child->isInFlow()) {
            const qreal least = child->boundedSize({0, 0}).width();
            width = addsUp ? width + step + least : std::max(width, least);
        }
    }
    const QMarginsF margins = padding();
    return Container::minimumSize().expandedTo({width + margins.left() + margins.right(), 0});
}

void LinearLayout::arrange()
{
    QRectF area = rect().marginsRemoved(padding());
    const bool hasLines = isRow() && m_wraps;
    SizedChildren all = items(area.width(), hasLines);
    const qsizetype count = all.size();
    for (std::span<SizedChild> rest(all.data(), count); !rest.empty();) {
        const std::span<SizedChild> line =
            hasLines ? takeLine(rest, area.width()) : std::exchange(rest, {});
        fit(line, area.size());
        if (std::ssize(line) < count)
            area.setHeight(rowHeight(line));
        placeLine(line, area);
        area.translate(0, area.height() + gap());
    }
}

void LinearLayout::placeLine(std::span<const SizedChild> line, const QRectF &area)
{
    qreal step = gap();
    qreal spare = along(area.size()) + step;
    for (const SizedChild &item : line)
        spare -= item.length + step;
    spare = std::max<qreal>(0, spare);

    qreal position = m_justify == Align::End ? spare : m_justify == Align::Center ? spare / 2 : 0;
    if (m_justify == Align::Stretch && line.size() > 1)
        step += spare / qreal(line.size() - 1);
    for (const auto &[node, length] : line) {
        if (isRow())
            placeIn(*node, {area.x() + position, area.y(), length, area.height()}, Qt::Vertical);
        else
            placeIn(*node, {area.x(), area.y() + position, area.width(), length}, Qt::Horizontal);
        position += length + step;
    }
}

} // namespace tactus
