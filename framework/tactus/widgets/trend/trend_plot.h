#pragma once

#include <tactus/scene/node.h>
#include <tactus/widgets/trend/value_axis.h>

#include <deque>

namespace tactus {

class Trend;

/// The part of a Trend that moves with time: the lines, the time axis and the cursor.
///
/// Time is cut into columns of one pixel, and the columns into narrow tiles, which are this node's
/// children. As time passes, only the content offset changes. The pixels on screen therefore move,
/// and only a tile that is new or whose samples have changed is painted.
class TrendPlot : public Node {
public:
    explicit TrendPlot(const Trend &trend);

    /// Returns the height that the time labels take below the lines.
    qreal labelsHeight() const;
    const ValueAxis &axis() const { return m_axis; }
    /// Returns the y of the top of the value axis. There is room above it for half a label.
    qreal axisTop() const { return m_axisTop; }

    /// Lays out the value axis for a plot of this height, and returns whether that changed it.
    bool setAxis(const ValueRange &range, qreal height);
    /// Shows `span` milliseconds, so that the last column holds the time `end`.
    void show(qreal end, qreal span, std::optional<qint64> cursor);
    /// Paints the lines between two times again.
    void redraw(qreal from, qreal to);

private:
    class Tile;
    class Cursor;

    qint64 columnOf(qreal time) const { return qint64(std::floor(time / m_columnTime)); }
    qreal timeOf(qint64 column) const { return qreal(column) * m_columnTime; }
    qreal yOf(qreal value) const;
    QRectF linesRect(qreal width) const { return {0, 0, width, rect().height() - labelsHeight()}; }
    void chooseTimeStep();
    void placeTiles(qint64 first, qint64 last);
    void paintLine(Painter &painter, const TrendSeries &series, qint64 firstColumn) const;
    void onContextChanged() override;

    const Trend &m_trend;
    ValueAxis m_axis;
    qreal m_columnTime = 1;
    qreal m_axisTop = 0;
    qint64 m_timeStep = 1;
    qint64 m_firstColumn = 0;
    qint64 m_origin = 0; // This column lies at x = 0 of the content, to keep coordinates small.
    QSizeF m_shownSize; // It is invalid while the tiles have to be placed anew.
    std::deque<Tile *> m_tiles; // They lie side by side, oldest first.
    Node *m_tileHolder;
    Cursor *m_cursor;
};

} // namespace tactus
