#include <tactus/widgets/trend/trend_plot.h>

#include <tactus/scene/backwards.h>
#include <tactus/widgets/trend/line_outline.h>
#include <tactus/widgets/trend/time_ticks.h>
#include <tactus/widgets/trend/trend.h>

namespace tactus {
namespace {

constexpr int kTileWidth = 16;
/// A tile's lines begin up to this many columns outside it, so that they join those of its
/// neighbours.
constexpr int kTileOverlap = 5;
constexpr qreal kThickestLine = 2 * (kTileOverlap - 1);
/// Beyond this many columns from the origin, coordinates would lose precision.
constexpr qint64 kFarFromOrigin = 1 << 17;

qint64 tileOf(qint64 column)
{
    return column / kTileWidth - (column % kTileWidth < 0 ? 1 : 0);
}

} // namespace

class TrendPlot::Tile : public Node {
public:
    explicit Tile(const TrendPlot &plot) : m_plot(plot) { }

    qint64 number() const { return m_number; }

    void show(qint64 number)
    {
        m_number = number;
        m_tick = timeTickWithin(m_plot.timeOf(firstColumn()),
                                m_plot.timeOf(firstColumn() + kTileWidth), m_plot.m_timeStep);
        if (m_tick) {
            m_label = m_plot.m_trend.style("trend/axis")
                          .text.layOut(tickText(*m_tick, m_plot.m_timeStep));
            m_tickX = qreal(m_plot.columnOf(qreal(*m_tick)) - firstColumn());
        }
        setGeometry(
            {qreal(firstColumn() - m_plot.m_origin), 0, kTileWidth, m_plot.rect().height()});
        repaint();
    }

    /// A label that is partly hidden would read as another time, so it shows whole or not at all.
    void showLabelUnlessCut(const QRectF &cursorLabel)
    {
        if (!m_tick)
            return;
        const QRectF area = labelRect().translated(qreal(firstColumn() - m_plot.m_firstColumn), 0);
        const bool isInside = area.left() >= 0 && area.right() <= m_plot.rect().width();
        if (assign(m_showsLabel, isInside && !area.intersects(cursorLabel)))
            repaint();
    }

private:
    qint64 firstColumn() const { return m_number * kTileWidth; }

    QRectF labelRect() const
    {
        const QSizeF size = m_label.size();
        return {
            {m_tickX - std::round(size.width() / 2), std::round(rect().height() - size.height())},
            size};
    }

    void paint(Painter &painter) const override
    {
        const Trend &trend = m_plot.m_trend;
        const QRectF lines = m_plot.linesRect(kTileWidth);
        if (m_tick) {
            const BoxStyle &grid = trend.style("trend/grid").box;
            painter.fill({m_tickX, 0, grid.borderWidth, lines.height()}, grid.border);
            if (m_showsLabel)
                painter.text(labelRect().topLeft(), m_label, trend.style("trend/axis").text.color);
        }
        painter.setClip(lines);
        for (const TrendSeries *series : trend.series()) {
            if (series->isVisible())
                m_plot.paintLine(painter, *series, firstColumn());
        }
    }

    const TrendPlot &m_plot;
    qint64 m_number = 0;
    std::optional<qint64> m_tick;
    qreal m_tickX = 0;
    TextLayout m_label;
    bool m_showsLabel = false;
};

/// A line at one time, with a dot on each series, and the time written over the time axis.
class TrendPlot::Cursor : public Node {
public:
    explicit Cursor(const TrendPlot &plot) : m_plot(plot) { }

    /// Returns where the label lies in the plot.
    QRectF show(qint64 time)
    {
        m_time = time;
        m_words = clockText(time, qint64(std::min(m_plot.m_columnTime * 10, 1e9)));
        const qint64 column = m_plot.columnOf(qreal(time));
        const auto x = qreal(column - m_plot.m_firstColumn);
        const qreal width = m_plot.m_trend.style("trend/cursor").sizeFor(m_words).width();
        const qreal left = std::max(-x, std::min(-width / 2, m_plot.rect().width() - x - width));
        m_label = {std::round(left), m_plot.linesRect(0).height(), width, m_plot.labelsHeight()};
        setGeometry({qreal(column - m_plot.m_origin), 0, 0, m_plot.rect().height()});
        repaint();
        return m_label.translated(x, 0);
    }

private:
    void paint(Painter &painter) const override
    {
        const Style &cursor = m_plot.m_trend.style("trend/cursor");
        const qreal bottom = m_plot.linesRect(0).height();
        painter.fill({0, 0, cursor.box.borderWidth, bottom}, cursor.box.fill);
        for (const TrendSeries *series : m_plot.m_trend.series()) {
            const qreal y = m_plot.yOf(series->valueAt(m_time));
            if (series->isVisible() && y >= 0 && y <= bottom) {
                const QPointF middle(cursor.box.borderWidth / 2, y);
                const Style &dot = series->style("trend/dot");
                BoxStyle box = dot.box;
                box.fill = series->style("trend/series").text.color;
                painter.box(centeredIn({middle, middle}, dot.minSize), box);
            }
        }
        painter.box(m_label, cursor);
        painter.text(m_label, m_words, cursor);
    }

    const TrendPlot &m_plot;
    qint64 m_time = 0;
    QString m_words;
    QRectF m_label;
};

TrendPlot::TrendPlot(const Trend &trend)
    : m_trend(trend),
      m_tileHolder(&addPart<Node>({.geometry = QRectF()})),
      m_cursor(&addPart<Cursor>({.visible = false}, *this))
{
    setClips(true);
}

qreal TrendPlot::labelsHeight() const
{
    const Style &axis = m_trend.style("trend/axis");
    return std::ceil(axis.text.linePitch() + axis.gap / 2);
}

qreal TrendPlot::yOf(qreal value) const
{
    // What lies far outside is brought nearer, where it is still out of sight.
    return std::clamp(m_axisTop + m_axis.yOf(value), -kThickestLine, m_shownSize.height());
}

void TrendPlot::onContextChanged()
{
    m_axis.height = -1;
}

bool TrendPlot::setAxis(const ValueRange &range, qreal height)
{
    const TextStyle &labels = m_trend.style("trend/axis").text;
    m_axisTop = std::ceil(labels.linePitch() / 2);
    const qreal length =
        std::max<qreal>(1, height - labelsHeight() - m_axisTop - std::ceil(m_axisTop / 2));
    if (range == m_axis.range && length == m_axis.height)
        return false;
    m_axis = ValueAxis(range, length, labels);
    m_shownSize = {};
    return true;
}

void TrendPlot::chooseTimeStep()
{
    // The labels of late December and of the late evening are as long as any.
    constexpr qint64 kLongestLabelsTime = 1'703'799'000'000;
    const Style &axis = m_trend.style("trend/axis");
    const auto widthOf = [&](const QString &text) { return axis.text.layOut(text).size().width(); };
    const qreal dateWidth = widthOf(dateText(kLongestLabelsTime));
    const auto roomAt = [&](qint64 step) {
        const qreal width = std::max(dateWidth, widthOf(clockText(kLongestLabelsTime, step)));
        return std::max<qreal>(width + 4 * axis.gap, 2 * kTileWidth);
    };
    m_timeStep = timeStep(m_columnTime, roomAt);
}

void TrendPlot::show(qreal end, qreal span, std::optional<qint64> cursor)
{
    const qreal width = std::max<qreal>(1, rect().width());
    const qreal columnTime = std::exchange(m_columnTime, span / width);
    m_firstColumn = columnOf(end) + 1 - qint64(width);
    if (columnTime != m_columnTime || m_shownSize != rect().size()
        || std::abs(m_firstColumn - m_origin) > kFarFromOrigin) {
        m_shownSize = rect().size();
        m_origin = tileOf(m_firstColumn) * kTileWidth;
        chooseTimeStep();
        qint64 number = tileOf(m_firstColumn);
        for (Tile *tile : m_tiles)
            tile->show(number++);
    }
    // The number of tiles is always the most that the view can touch, so none is ever made or
    // destroyed while the plot only moves.
    const qint64 first = tileOf(m_firstColumn);
    placeTiles(first, first + qint64(width) / kTileWidth + 1);
    setContentOffset({qreal(m_firstColumn - m_origin), 0});

    m_cursor->setVisible(cursor.has_value());
    const QRectF cursorLabel = cursor ? m_cursor->show(*cursor) : QRectF();
    for (Tile *tile : m_tiles)
        tile->showLabelUnlessCut(cursorLabel);
}

void TrendPlot::placeTiles(qint64 first, qint64 last)
{
    std::vector<Tile *> spare;
    for (; !m_tiles.empty() && m_tiles.front()->number() < first; m_tiles.pop_front())
        spare.push_back(m_tiles.front());
    for (; !m_tiles.empty() && m_tiles.back()->number() > last; m_tiles.pop_back())
        spare.push_back(m_tiles.back());

    const auto tileFor = [&](qint64 number) {
        if (spare.empty())
            spare.push_back(&keepAsPart(m_tileHolder->add<Tile>(*this)));
        Tile *tile = spare.back();
        spare.pop_back();
        tile->show(number);
        return tile;
    };
    if (m_tiles.empty())
        m_tiles.push_back(tileFor(first));
    while (m_tiles.front()->number() > first)
        m_tiles.push_front(tileFor(m_tiles.front()->number() - 1));
    while (m_tiles.back()->number() < last)
        m_tiles.push_back(tileFor(m_tiles.back()->number() + 1));
    for (Tile *tile : spare)
        destroyPart(*tile);
}

void TrendPlot::redraw(qreal from, qreal to)
{
    for (Tile *tile : backwards(m_tiles)) {
        const qint64 column = tile->number() * kTileWidth;
        if (timeOf(column + kTileWidth + kTileOverlap) < from)
            break;
        if (timeOf(column - kTileOverlap) <= to)
            tile->repaint();
    }
}

void TrendPlot::paintLine(Painter &painter, const TrendSeries &series, qint64 firstColumn) const
{
    const SampleLog &log = *series.m_log;
    const Style &line = series.style("trend/series");
    const qreal width = std::min(line.box.borderWidth, kThickestLine);
    const int overlap = std::max(1, int(width / 2)) + 1;
    QVarLengthArray<LineColumn, kTileWidth + 2 * kTileOverlap> columns(kTileWidth + 2 * overlap);
    qint64 edge = firstColumn - overlap;
    qsizetype next = log.firstFrom(timeOf(edge));
    qreal entry = series.valueBefore(next, timeOf(edge));
    for (LineColumn &column : columns) {
        const qreal end = timeOf(++edge);
        const qsizetype first = std::exchange(next, log.firstFrom(end, next));
        const qreal exit = series.valueBefore(next, end);
        ValueRange values = log.rangeOf(first, next);
        values.include(entry);
        values.include(exit);
        column.entry = yOf(std::exchange(entry, exit));
        if (!values.isEmpty())
            column.reach = {yOf(values.high), yOf(values.low)};
    }
    for (const QPolygonF &outline : lineOutlines(columns, -overlap, width))
        painter.polygon(outline, line.text.color);
}

} // namespace tactus
