#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/node.h>

namespace tactus {

struct Readout;

/// What Gauge and LinearGauge share: a measured value on a scale that has zones.
///
/// A gauge never passes off a doubtful value as a good one. A value beyond the scale is written in
/// full and marked, a stale one is greyed and marked, and one that is not finite shows as a dash.
class TACTUS_EXPORT AbstractGauge : public Node {
    Q_OBJECT
    Q_PROPERTY(qreal value READ value WRITE setValue NOTIFY valueChanged)
    Q_PROPERTY(bool stale READ isStale WRITE setStale NOTIFY staleChanged)
    Q_PROPERTY(qreal minimum READ minimum NOTIFY scaleChanged)
    Q_PROPERTY(qreal maximum READ maximum NOTIFY scaleChanged)
    Q_PROPERTY(int decimals READ decimals WRITE setDecimals NOTIFY scaleChanged)
    Q_PROPERTY(QString unit READ unit WRITE setUnit NOTIFY scaleChanged)
    Q_PROPERTY(QString caption READ caption WRITE setCaption NOTIFY scaleChanged)

public:
    /// The value is NaN until it is first set, so a new gauge shows no reading.
    qreal value() const { return m_value; }
    /// Shows `value` at once. It is not clamped to the range.
    void setValue(qreal value);
    /// The gauge is stale while the source reads a Feed that is. It has no reading until each feed
    /// that the source reads has delivered a value.
    void bindValue(Source<qreal> source);

    /// Whether the value is too old to be trusted.
    bool isStale() const { return m_isStale; }
    void setStale(bool stale);

    qreal minimum() const { return m_minimum; }
    qreal maximum() const { return m_maximum; }
    /// Sets the ends of the scale, in either order. A range that is empty or not finite is logged
    /// and refused.
    void setRange(qreal minimum, qreal maximum);

    /// The number of digits after the decimal point. By default there are enough to show a
    /// hundredth of the range.
    int decimals() const { return m_decimals.value_or(m_defaultDecimals); }
    void setDecimals(int decimals);

    QString unit() const { return wordsOf(m_unit); }
    void setUnit(const Text &unit);
    /// The caption says what is measured. It is also the accessible name.
    QString caption() const { return wordsOf(m_caption); }
    void setCaption(const Text &caption);

    /// Marks the values from `from` up to `to` with a variant of the theme's "status" part, such as
    /// "ok", "warning" or "danger". Where zones overlap, the later one counts.
    AbstractGauge &addZone(qreal from, qreal to, const QString &variant);
    void clearZones();
    /// Returns the variant of the zone that holds `value`, or an empty string. The border between
    /// two zones belongs to the upper one.
    QString zoneAt(qreal value) const;

signals:
    void valueChanged(qreal value);
    void staleChanged(bool stale);
    /// The range, the decimals, the unit, the caption or the zones have changed.
    void scaleChanged();

protected:
    /// A stretch of the scale. The ends are shares of its length, from 0 to 1.
    struct Band {
        qreal from;
        qreal to;
        QString variant;
    };

    /// A mark on the scale. Only the major ones have a label.
    struct Tick {
        qreal share;
        QString label;
    };

    AbstractGauge(qreal minimum, qreal maximum, Text unit);

    bool hasReading() const { return std::isfinite(m_value); }
    /// Returns where `value` lies on the scale, from 0 to 1.
    qreal shareOf(qreal value) const;
    /// Returns 1 if the value is above the range, -1 if it is below, and otherwise 0. An excess too
    /// small to show in the reading does not count.
    int excess() const;
    /// Returns the variant in which to paint the needle: "stale", "invalid", or the gauge's own.
    QString needleVariant() const;
    /// Returns the zones, cut to the range and to each other.
    std::vector<Band> bands() const;
    /// Returns the ticks for a scale that is `length` long, on which labels in `text` stand side
    /// by side or, if `areStacked`, one above the other.
    std::vector<Tick> ticks(qreal length, const TextStyle &text, bool areStacked = false) const;

    /// Paints the scale and all else that does not depend on the value. A new value does not call
    /// this again.
    virtual void paintFace(Painter &painter) const = 0;

    Semantics describe() const override;
    /// A subclass that overrides this has to call it.
    void arrange() override;
    void onContextChanged() override { relayout(); }
    void onWordsChanged() override { emit scaleChanged(); }

private:
    friend class Gauge;
    friend class LinearGauge;
    class Face;

    Readout readout() const;
    /// Returns the widest reading within the range, so that the font size can stay the same.
    Readout widestReadout() const;
    void onScaleChanged();

    qreal m_value = std::numeric_limits<qreal>::quiet_NaN();
    qreal m_minimum = 0;
    qreal m_maximum = 100;
    std::optional<int> m_decimals;
    int m_defaultDecimals = 0;
    bool m_isStale = false;
    Text m_unit;
    Text m_caption;
    std::vector<Band> m_zones; ///< The ends of these are values, not shares.
    Node *m_face;
};

} // namespace tactus
