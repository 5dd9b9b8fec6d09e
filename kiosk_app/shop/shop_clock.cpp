#include <shop/shop_clock.h>

#include <store/event_rows.h>

namespace kiosk {

using namespace std::chrono_literals;

namespace {

constexpr qint64 kEarliestMoment = 1'767'225'600'000; // This is 1 January 2026.
constexpr qint64 kMostBehind = 10min / 1ms;
constexpr qint64 kMostAhead = 400 * 24h / 1ms;
constexpr qint64 kLeastStep = 1min / 1ms;

} // namespace

ShopClock::ShopClock(Store &store, const LiveCatalog &catalog, tactus::Clock &clock,
                     WallClock wallClock)
    : m_store(store), m_catalog(catalog), m_wallClock(std::move(wallClock)), m_time(&clock)
{
    load();
    m_announce.stop();
    connect(&store, &Store::faultChanged, this, [this] {
        if (m_lastBooking == 0)
            load();
    });
}

void ShopClock::load()
{
    m_store.read([this](Database &database) {
        if (const QDateTime last = event_rows::lastBooking(database); last.isValid())
            m_lastBooking = last.toMSecsSinceEpoch();
    });
    if (m_source != Source::Staff)
        setSource(isBelievable(computerTime().toMSecsSinceEpoch()) ? Source::Computer
                                                                   : Source::None);
    now();
}

bool ShopClock::isBelievable(qint64 moment) const
{
    return moment >= std::max(kEarliestMoment, m_lastBooking - kMostBehind)
        && (m_lastBooking < kEarliestMoment || moment <= m_lastBooking + kMostAhead);
}

bool ShopClock::couldBeRight() const
{
    return computerTime().toMSecsSinceEpoch() >= kEarliestMoment;
}

QDateTime ShopClock::now()
{
    const qint64 steady = steadyClock().now() / 1ms;
    const qint64 computer = computerTime().toMSecsSinceEpoch();
    const bool wasSet = std::abs(computer - steady - m_computerOffset) > kLeastStep;
    m_computerOffset = computer - steady;
    if (m_source != Source::Staff || wasSet) {
        if (isBelievable(computer))
            setSource(Source::Computer);
        else if (m_source != Source::None)
            setSource(Source::Counted);
    }
    if (m_source == Source::Computer)
        m_offset = m_computerOffset;
    const qint64 earliest = std::max(m_lastBooking, kEarliestMoment);
    return momentOf(m_source == Source::None ? earliest : std::max(steady + m_offset, earliest));
}

void ShopClock::setSource(Source source)
{
    const bool hasChanged = std::exchange(m_source, source) != source;
    if (!isInDoubt())
        m_watch.stop();
    else if (!m_watch.isRunning())
        m_watch.startRepeating(2s, 2s, [this] { now(); });
    // The signal is deferred, because whoever asked for the time may be in the middle of a
    // transaction.
    if (hasChanged)
        m_announce.start(0s, [this] { emit doubtChanged(); });
}

bool ShopClock::setTime(const QDateTime &moment)
{
    now();
    const LogEntry event{moment, EventKind::SetTime,
                         m_catalog->localTime(moment).toString("yyyy-MM-dd HH:mm")};
    if (!m_store.write([&](Database &database) {
            event_rows::append(database, event, m_catalog->businessDay(moment));
        }))
        return false;
    m_lastBooking = moment.toMSecsSinceEpoch();
    m_offset = m_lastBooking - steadyClock().now() / 1ms;
    setSource(Source::Staff);
    return true;
}

void ShopClock::noteBooking(const QDateTime &moment)
{
    m_lastBooking = std::max(m_lastBooking, moment.toMSecsSinceEpoch());
}

} // namespace kiosk
