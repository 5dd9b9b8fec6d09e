#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/selectable.h>
#include <tactus/widgets/trend/trend_series.h>

namespace tactus {

class Button;
class Row;
class TrendPlot;

/// A chart of values over time, with a legend. It shows the latest `span()` of its series, and
/// moves on as time passes. The user can drag into the past, pinch to zoom, and tap to read the
/// values at one moment. A button then leads back to the live view.
///
/// Painting costs the same for a million samples as for a thousand, and shows every spike. Times
/// are in milliseconds since 1970, and are shown in local time.
class TACTUS_EXPORT Trend : public Selectable,
                            private ClickHandler,
                            private ScrollHandler,
                            private KeyHandler {
    Q_OBJECT
    Q_PROPERTY(bool live READ isLive NOTIFY viewChanged)

public:
    using WallClock = std::function<qint64()>;

    explicit Trend(Duration span = 10min);
    ~Trend() override;

    /// Adds a line that the program appends samples to.
    TrendSeries &addSeries(const Text &name = {});
    /// Adds a line that records a feed, a property or a function. See `TrendSeries::bindValue`.
    TrendSeries &addSeries(Source<qreal> source, const Text &name = {});
    std::vector<TrendSeries *> series() const;

    /// Fixes the value axis. An empty or infinite range is logged and refused.
    void setRange(qreal minimum, qreal maximum);
    /// Lets the value axis follow the lines that are in view, as it does at first.
    void setAutomaticRange();
    /// The ends of the value axis, as of the last frame.
    qreal minimum() const;
    qreal maximum() const;

    /// How much time the live view shows, from 100 ms to a hundred years.
    Duration span() const;
    void setSpan(Duration span);

    /// Whether the view follows the live end. That is the present if any series is stamped by the
    /// clock, and otherwise the newest sample.
    bool isLive() const { return !m_pausedEnd; }
    /// The times at the left and right edges.
    qint64 startTime() const { return qint64(shownEnd() - m_shownSpan); }
    qint64 endTime() const { return qint64(shownEnd()); }
    /// Shows the time from `start` to `end`. If that reaches the live end, the view follows it.
    void showTimes(qint64 start, qint64 end);
    /// Returns to the live view at its own span, and removes the cursor.
    void showLive();

    /// The time whose values the legend shows. Without a cursor it shows the latest values.
    std::optional<qint64> cursorTime() const { return m_cursor; }
    /// Places or removes the cursor. It also goes away when it leaves the view.
    void setCursorTime(std::optional<qint64> time);

    /// Returns the present time. On a test's VirtualClock, it passes as that clock does.
    qint64 now() const;
    /// Replaces the source of `now()`, for example with a controller's clock.
    void setWallClock(WallClock clock);

    bool perform(Semantics::Action action) override;

signals:
    /// Emitted when the view is panned or zoomed, or returns to live, but not as time passes.
    void viewChanged();
    void cursorMoved();

protected:
    void paint(Painter &painter) const override;
    void paintOverlay(Painter &painter) const override;
    QSizeF measure(qreal maxWidth) const override;
    void arrange() override;
    Semantics describe() const override;
    void onActivated() override;
    void onContextChanged() override;
    void onMove(MoveEvent &event) override;
    void onSubmit(Event &event) override;

private:
    friend class TrendSeries;
    class Fingers;

    /// Returns `now()`. If the clock has been set back, it first moves what was recorded by the
    /// clock back with it.
    qint64 readClock();
    bool followsClock() const;
    qreal liveEnd() const;
    /// Returns the time of the oldest sample, or the live end if there is none.
    qreal historyStart() const;
    qreal shownEnd() const { return m_pausedEnd ? *m_pausedEnd : liveEnd(); }
    void setView(qreal end, qreal span);
    void redraw(qreal from, qreal to);
    /// Asks for the next frame to read the clock. Any other layout keeps to the time last read.
    void moveOn();

    // These are in trend_layout.cpp.
    void placePlot(qreal end);
    void waitForNextColumn(qreal live);

    // These are in trend_input.cpp.
    void listenToFingers();
    qreal columnTime() const;
    /// Returns where a point of the scene lies across the plot, from 0 at its left to 1.
    qreal fractionAt(QPointF scenePoint) const;
    qreal timeAt(qreal fraction) const { return shownEnd() - (1 - fraction) * m_shownSpan; }
    bool isOnCursor(QPointF scenePoint) const;
    void moveCursorTo(qreal fraction);
    /// Shows `span`, with `time` as near to `fraction` as the history allows. Returns whether the
    /// view changed.
    bool pin(qreal time, qreal fraction, qreal span);
    bool panBy(qreal fractionOfView);
    bool zoomBy(qreal factor);
    void onClick(PointerEvent &event) override;
    void onScroll(PointerEvent &event) override;
    void onKey(KeyEvent &event) override;

    TrendPlot *m_plot;
    Row *m_legend;
    Button *m_liveButton;
    WallClock m_wallClock;
    mutable std::optional<qint64> m_virtualClockStart;
    std::optional<qint64> m_lastClockTime;
    bool m_clockIsDue = true;
    qreal m_span;
    qreal m_shownSpan;
    std::optional<qreal> m_pausedEnd;
    std::optional<qint64> m_cursor;
    std::optional<std::pair<qreal, qreal>> m_fixedRange;
    QString m_date; // It is shown while the view is far from the present.
    Timer m_nextColumn = makeTimer();
};

} // namespace tactus
