#include <tactus/widgets/instruments/abstract_gauge.h>

#include <tactus/core/feed_hub.h>
#include <tactus/core/logging.h>
#include <tactus/widgets/instruments/readout.h>
#include <tactus/widgets/instruments/scale_ticks.h>
#include <tactus/widgets/instruments/status.h>

#include <numeric>

namespace tactus {

/// Holds the still shapes, so that a new value neither records nor compares them again.
class AbstractGauge::Face : public Node {
public:
    explicit Face(const AbstractGauge &gauge) : m_gauge(gauge) { }

private:
    void paint(Painter &painter) const override { m_gauge.paintFace(painter); }

    const AbstractGauge &m_gauge;
};

AbstractGauge::AbstractGauge(qreal minimum, qreal maximum, Text unit)
    : m_unit(std::move(unit)), m_face(&addPart<Face>({}, *this))
{
    setRange(minimum, maximum);
}

void AbstractGauge::setValue(qreal value)
{
    if (!checkThread() || (std::isnan(value) && std::isnan(m_value)) || !assign(m_value, value))
        return;
    repaint();
    TACTUS_EMIT(valueChanged(value));
}

void AbstractGauge::bindValue(Source<qreal> source)
{
    // A feed holds zero until its first value comes, and nothing has measured that zero or what a
    // function makes of it.
    if (!source.isEmpty()) {
        source = [read = source, isMissing = false]() mutable {
            using enum FeedHub::Quality;
            const qreal value = read();
            const FeedHub::Quality quality = FeedHub::worstRead();
            isMissing = quality == Missing || (isMissing && quality == Stale);
            return isMissing ? qQNaN() : value;
        };
    }
    bindSetter(&AbstractGauge::setValue, std::move(source), &AbstractGauge::setStale);
}

void AbstractGauge::setStale(bool stale)
{
    if (!assign(m_isStale, stale))
        return;
    repaint();
    TACTUS_EMIT(staleChanged(stale));
}

void AbstractGauge::setRange(qreal minimum, qreal maximum)
{
    if (!checkThread())
        return;
    if (!std::isnormal(maximum - minimum)) {
        qCWarning(logGeneral, "The gauge \"%s\" cannot range from %g to %g.",
                  qUtf8Printable(objectName()), minimum, maximum);
        return;
    }
    if (minimum > maximum)
        std::swap(minimum, maximum);
    if (minimum == m_minimum && maximum == m_maximum)
        return;
    m_minimum = minimum;
    m_maximum = maximum;
    m_defaultDecimals = decimalsResolving((maximum - minimum) / 100);
    onScaleChanged();
}

void AbstractGauge::setDecimals(int decimals)
{
    if (assign(m_decimals, std::clamp(decimals, 0, kMostDecimals)))
        onScaleChanged();
}

void AbstractGauge::setUnit(const Text &unit)
{
    if (assign(m_unit, unit))
        onScaleChanged();
}

void AbstractGauge::setCaption(const Text &caption)
{
    if (assign(m_caption, caption))
        onScaleChanged();
}

AbstractGauge &AbstractGauge::addZone(qreal from, qreal to, const QString &variant)
{
    if (std::isnan(from) || std::isnan(to)) {
        qCWarning(logGeneral, "The gauge \"%s\" cannot have a zone from %g to %g.",
                  qUtf8Printable(objectName()), from, to);
    } else if (checkThread()) {
        m_zones.push_back({std::min(from, to), std::max(from, to), variant});
        onScaleChanged();
    }
    return *this;
}

void AbstractGauge::clearZones()
{
    if (checkThread() && !std::exchange(m_zones, {}).empty())
        onScaleChanged();
}

void AbstractGauge::onScaleChanged()
{
    relayout();
    TACTUS_EMIT(scaleChanged());
}

void AbstractGauge::arrange()
{
    Node::arrange();
    m_face->repaint();
    repaint();
}

QString AbstractGauge::zoneAt(qreal value) const
{
    const auto zone = std::find_if(m_zones.rbegin(), m_zones.rend(), [&](const Band &band) {
        return value >= band.from && (value < band.to || (value == band.to && value >= m_maximum));
    });
    return zone == m_zones.rend() ? QString() : zone->variant;
}

qreal AbstractGauge::shareOf(qreal value) const
{
    return (std::clamp(value, m_minimum, m_maximum) - m_minimum) / (m_maximum - m_minimum);
}

int AbstractGauge::excess() const
{
    if (m_value >= m_minimum && m_value <= m_maximum)
        return 0;
    const qreal unseen = std::min(std::pow(10, -decimals()), (m_maximum - m_minimum) / 100) / 2;
    return (m_value >= m_maximum + unseen) - (m_value <= m_minimum - unseen);
}

QString AbstractGauge::needleVariant() const
{
    if (m_isStale || !hasReading())
        return status::kStale;
    return excess() == 0 ? variant() : QStringLiteral("invalid");
}

std::vector<AbstractGauge::Band> AbstractGauge::bands() const
{
    std::vector<qreal> borders;
    for (const Band &zone : m_zones) {
        for (const qreal end : {zone.from, zone.to})
            borders.push_back(std::clamp(end, m_minimum, m_maximum));
    }
    std::ranges::sort(borders);
    std::vector<Band> result;
    for (size_t i = 1; i < borders.size(); ++i) {
        const QString variant = zoneAt(std::midpoint(borders[i - 1], borders[i]));
        if (borders[i - 1] < borders[i] && !variant.isEmpty())
            result.push_back({shareOf(borders[i - 1]), shareOf(borders[i]), variant});
    }
    return result;
}

std::vector<AbstractGauge::Tick> AbstractGauge::ticks(qreal length, const TextStyle &text,
                                                      bool areStacked) const
{
    const qreal span = m_maximum - m_minimum;
    const qreal em = text.font.spec().size;
    const auto roomFor = [&](qreal step) {
        const auto widthOf = [&](qreal end) {
            return text.layOut(numberText(end, decimalsOf(step))).size().width();
        };
        return em + (areStacked ? em : std::max(widthOf(m_minimum), widthOf(m_maximum)));
    };
    constexpr qreal kMostSteps = 12;
    qreal step = roundStep(span, kMostSteps);
    while (step > 0 && step < span && step / span * length < roomFor(step))
        step = roundStep(1.5 * step, 1);

    const qreal minorStep = roundStep(step, 5);
    const bool showsMinor = minorStep / span * length >= em / 2;
    std::vector<Tick> result;
    for (const qreal value : ticksWithin(m_minimum, m_maximum, showsMinor ? minorStep : step)) {
        const bool isMajor = std::abs(std::remainder(value, step)) < minorStep / 2;
        result.push_back(
            {shareOf(value), isMajor ? numberText(value, decimalsOf(step)) : QString()});
    }
    // One label alone does not tell the scale, so label the two ends instead.
    if (std::ranges::count(result, QString(), &Tick::label) + 2 > std::ssize(result))
        return {{0, numberText(m_minimum, decimals())}, {1, numberText(m_maximum, decimals())}};
    return result;
}

Readout AbstractGauge::readout() const
{
    if (!hasReading())
        return {QStringLiteral("–"), unit(), status::kNoReading};
    Readout shown{numberText(m_value, decimals()), unit()};
    if (m_isStale)
        shown.status = status::kStale;
    else if (const int side = excess())
        shown.status = side > 0 ? status::kAboveRange : status::kBelowRange;
    else
        shown.status = zoneAt(std::clamp(m_value, m_minimum, m_maximum));
    return shown;
}

Readout AbstractGauge::widestReadout() const
{
    const QString low = numberText(m_minimum, decimals());
    const QString high = numberText(m_maximum, decimals());
    return {low.size() > high.size() ? low : high, unit(), status::kStale};
}

Semantics AbstractGauge::describe() const
{
    Semantics meaning{QAccessible::ProgressBar, caption(), readout().description()};
    if (meaning.name.isEmpty())
        meaning.name = tr("Gauge");
    if (hasReading())
        meaning.range = {m_value, m_minimum, m_maximum, 0};
    meaning.state.readOnly = true;
    return meaning;
}

} // namespace tactus
