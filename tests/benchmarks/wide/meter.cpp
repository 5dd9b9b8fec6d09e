#include <benchmarks/wide/meter.h>

#include <cstdio>
#include <cstring>
#include <ctime>

using namespace tactus;

namespace bench {

double cpuTime()
{
    timespec time{};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    return double(time.tv_sec) * 1e6 + double(time.tv_nsec) / 1e3;
}

Meter::Meter(test::Stage &stage)
    : m_stage(stage), m_from(stage.scene().render()), m_to(m_from.sizeInBytes() + 2048)
{
    connect(&stage.window(), &Window::framePainted, this, [this](const Damage &damage) {
        m_changed.insert(m_changed.end(), damage.rects().begin(), damage.rects().end());
        for (const Damage::Scroll &scroll : damage.scrolls())
            m_changed.push_back(scroll.viewport);
    });
}

void Meter::sample(const std::function<void()> &step)
{
    m_stage.window().renderNow();
    m_changed.clear();
    const double start = cpuTime();
    step();
    m_stage.window().renderNow();
    const double cpu = cpuTime() - start;
    if (m_changed.empty())
        return;

    QRegion region;
    for (const QRect &rect : m_changed)
        region += rect;
    double pixels = 0;
    for (const QRect &rect : region)
        pixels += double(area(rect));
    m_samples.push_back({cpu, timeCopy(region), pixels});
}

void Meter::sampleAnimation()
{
    VirtualClock &clock = m_stage.clock();
    while (clock.isAnimating())
        sample([&] { clock.advance(clock.nextFrame() - clock.now()); });
}

double Meter::timeCopy(const QRegion &region)
{
    // The best of two distances between the buffers: on some processors, one is very slow.
    const qsizetype stride = m_from.bytesPerLine();
    double best = std::numeric_limits<double>::infinity();
    for (const int shift : {0, 2048, 0, 2048}) {
        const uchar *from = m_from.constBits();
        uchar *to = m_to.data() + shift;
        const double start = cpuTime();
        for (const QRect &rect : region) {
            for (int y = rect.top(); y <= rect.bottom(); ++y) {
                const qsizetype offset = y * stride + rect.x() * qsizetype(sizeof(QRgb));
                std::memcpy(to + offset, from + offset, rect.width() * sizeof(QRgb));
            }
        }
        best = std::min(best, cpuTime() - start);
    }
    return best;
}

void Meter::printHeader()
{
    std::printf("| %-40s | %9s | %9s | %8s | %6s |\n", "Workload", "CPU, us", "Pixels", "Copy, us",
                "Ratio");
    std::printf("|---|--:|--:|--:|--:|\n");
}

void Meter::report(const QString &name)
{
    if (m_samples.empty() || !m_stage.matchesFullRepaint())
        qFatal("%s: nothing was painted, or not the right pixels", qPrintable(name));
    const auto median = [this](double Sample::*field) {
        std::ranges::sort(m_samples, {}, field);
        return m_samples[m_samples.size() / 2].*field;
    };
    const double cpu = median(&Sample::cpu);
    const double copy = median(&Sample::copy);
    std::printf("| %-40s | %9.1f | %9.0f | %8.1f | %6.1f |\n", qPrintable(name), cpu,
                median(&Sample::pixels), copy, cpu / copy);
    std::fflush(stdout);
    m_samples.clear();
}

} // namespace bench
