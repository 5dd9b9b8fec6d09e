// Usage: tactus-bench-wide [WORKLOAD...]. Times features at 1920x1080; without a name, all.
#include <benchmarks/wide/meter.h>
#include <benchmarks/wide/workloads.h>

#include <QGuiApplication>

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    const QStringList wanted = QGuiApplication::arguments().sliced(1);
    const std::vector<bench::Workload> workloads = bench::wideWorkloads();
    QStringList names;
    for (const bench::Workload &workload : workloads)
        names += workload.name;
    for (const QString &name : wanted) {
        if (!names.contains(name)) {
            qCritical("The workloads are: %s", qPrintable(names.join(' ')));
            return 2;
        }
    }

    bench::Meter::printHeader();
    for (const bench::Workload &workload : workloads) {
        if (wanted.isEmpty() || wanted.contains(workload.name))
            workload.run();
    }
    return 0;
}
