#include <gallery/pages.h>

#include <tactus/widgets/controls/switch.h>
#include <tactus/widgets/trend/trend.h>

#include <QRandomGenerator>

using namespace tactus;

namespace gallery {
namespace {

class TrendsPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(Gallery)

public:
    TrendsPage()
    {
        addOven();
        addVibration();
    }

private:
    static qreal targetAt(qint64 time) { return time / 40'000 % 2 == 0 ? 180 : 200; }

    qreal nextTemperature(qint64 time)
    {
        m_temperature += (targetAt(time) - m_temperature) / 20 + m_random.bounded(0.6) - 0.3;
        return m_temperature;
    }

    void addOven()
    {
        Column &section = addSection(LAZY(tr("A live trend")));
        auto &trend = section.add<Trend>(2min);
        TrendSeries &oven = trend.addSeries(LAZY(tr("Oven temperature")));
        TrendSeries &target = trend.addSeries(LAZY(tr("Target temperature")));
        target.setStepped(true);
        for (TrendSeries *series : {&oven, &target}) {
            series->setUnit("°C");
            series->setDecimals(1);
        }
        const qint64 now = trend.now();
        for (qint64 time = now - 600'000; time < now; time += 250) {
            oven.append(time, nextTemperature(time));
            target.append(time, targetAt(time));
        }

        auto &sensor = addRow(section).add<Switch>(LAZY(tr("Sensor connected")));
        sensor.setChecked(true);
        m_sampling.startWhileActive(250ms, [&] {
            const qreal temperature = nextTemperature(trend.now());
            target.append(targetAt(trend.now()));
            if (sensor.isChecked())
                oven.append(temperature);
            else
                oven.setStale(true);
        });
    }

    void addVibration()
    {
        auto &trend = addSection(LAZY(tr("A million samples: drag, pinch or tap"))).add<Trend>(1h);
        std::vector<TrendSample> samples(1'000'000);
        qint64 time = trend.now() - 10 * std::ssize(samples);
        for (TrendSample &sample : samples) {
            const qreal spike = m_random.bounded(200'000) == 0 ? 4 : 0;
            const qreal swell = std::sin(qreal(time += 10) / 600'000);
            sample = {time, 3 + swell + m_random.bounded(0.5) + spike};
        }
        TrendSeries &vibration = trend.addSeries(LAZY(tr("Vibration")));
        vibration.setUnit("mm/s");
        vibration.append(samples);

        TrendSeries &limit = trend.addSeries(LAZY(tr("Alarm limit")));
        limit.setVariant("danger");
        limit.setStepped(true);
        limit.append(samples.front().time, 7);
    }

    QRandomGenerator m_random{1};
    qreal m_temperature = 180;
    Timer m_sampling = makeTimer();
};

} // namespace

std::unique_ptr<Page> makeTrendsPage()
{
    return std::make_unique<TrendsPage>();
}

} // namespace gallery
