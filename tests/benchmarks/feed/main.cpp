// Posts 1,000 values a second from a thread to a label, in real time, and reports the cost.
// Usage: tactus-feed-bench [SECONDS]
#include <tactus/core/feed.h>
#include <tactus/platform/window.h>
#include <tactus/widgets/label.h>

#include <QFile>
#include <QGuiApplication>

#include <cstdio>
#include <ctime>
#include <thread>

#include <unistd.h>

using namespace tactus;

namespace {

long residentKilobytes()
{
    QFile file("/proc/self/statm");
    const bool isOpen = file.open(QIODevice::ReadOnly);
    return isOpen ? file.readAll().split(' ').value(1).toLong() * getpagesize() / 1024 : 0;
}

double threadSeconds()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return double(time.tv_sec) + double(time.tv_nsec) / 1e9;
}

} // namespace

int main(int argc, char **argv)
{
    const QGuiApplication application(argc, argv);
    const int seconds = std::max(5, QGuiApplication::arguments().value(1, "60").toInt());
    const int last = 1000 * seconds;

    Feed<int> feed(500ms);
    Window window;
    window.resize(800, 480);
    const auto &label = window.add<Label>([&] { return QString::number(feed.value()); });
    window.show();

    int deliveries = 0;
    int frames = 0;
    int nextReport = 0;
    QObject::connect(&window, &Window::framePainted, &window, [&] { ++frames; });
    feed.onDelivery(&window, [&](int value) {
        ++deliveries;
        if (value >= nextReport) {
            std::printf("after %7d values: %ld kB resident\n", value, residentKilobytes());
            nextReport += last / 5;
        }
    });
    QObject::connect(&feed, &FeedBase::staleChanged, &window, [](bool isStale) {
        if (isStale)
            QGuiApplication::exit();
    });

    const double start = threadSeconds();
    const std::jthread sensor([&] {
        auto next = std::chrono::steady_clock::now();
        for (int value = 1; value <= last; ++value) {
            feed.post(value);
            std::this_thread::sleep_until(next += 1ms);
        }
    });
    QGuiApplication::exec();

    std::printf("%.1f deliveries and %.1f frames a second, %.2f %% of a core on the GUI thread\n",
                double(deliveries) / seconds, double(frames) / seconds,
                100 * (threadSeconds() - start) / seconds);
    std::printf("the last value was %d, and the label shows %s\n", last, qPrintable(label.text()));
    return label.text().toInt() == last ? 0 : 1;
}
