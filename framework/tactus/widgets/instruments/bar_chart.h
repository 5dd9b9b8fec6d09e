#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/node.h>

namespace tactus {

/// Compares a few labelled values, or many, as upright bars that start at zero.
///
/// Each bar shows its value if there is room for all of them. Otherwise the chart has an axis, and
/// labels only as many bars as fit. Bars too thin to tell apart merge, and keep their extremes.
class TACTUS_EXPORT BarChart : public Node {
    Q_OBJECT
    Q_PROPERTY(QList<qreal> values READ values WRITE setValues NOTIFY barsChanged)
    Q_PROPERTY(bool stale READ isStale WRITE setStale NOTIFY staleChanged)

public:
    struct Bar {
        Text label;
        qreal value = 0; ///< A value that is not finite counts as missing, and gets no bar.
        QString variant{}; ///< A variant of the theme's "status" part, such as "danger".
    };

    using Format = std::function<QString(qreal value)>;

    explicit BarChart(std::vector<Bar> bars = {});

    const std::vector<Bar> &bars() const { return m_bars; }
    void setBars(std::vector<Bar> bars);

    QList<qreal> values() const;
    /// Makes one bar for each value. Labels and variants are those last given to `setBars`, even
    /// if there have been fewer values in between.
    void setValues(const QList<qreal> &values);
    /// The chart is stale while the source reads a Feed that is.
    void bindValues(Source<QList<qreal>> source);

    /// Sets how values are written, for example as money. By default they are plain numbers. The
    /// chart follows the properties that `format` reads.
    void setFormat(Format format);

    /// Whether the values are too old to be trusted.
    bool isStale() const { return m_isStale; }
    void setStale(bool stale);

signals:
    void barsChanged();
    void staleChanged(bool stale);

protected:
    void paint(Painter &painter) const override;
    QSizeF measure(qreal maxWidth) const override;
    qreal measureSlack(qreal maxWidth) const override;
    Semantics describe() const override;

private:
    class Plot;

    void showBars(std::vector<Bar> bars);
    QString textOf(qreal value) const;

    std::vector<Bar> m_bars;
    std::vector<Bar> m_givenBars;
    Format m_format;
    qreal m_lowest = 0;
    qreal m_highest = 0;
    int m_decimals = 0;
    bool m_isStale = false;
};

} // namespace tactus
