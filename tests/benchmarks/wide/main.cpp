// Usage: tactus-bench-wide [WORKLOAD...]. Times features on a frame buffer in memory;
// without a name, all of them.
#include <benchmarks/wide/meter.h>
#include <benchmarks/wide/workloads.h>
#include <support/on_panel.h>

int main(int argc, char **argv)
{
    const QStringList wanted(argv + 1, argv + argc);
    std::vector<bench::Workload> workloads = bench::wideWorkloads();
    std::ranges::copy(bench::richTextWorkloads(), std::back_inserter(workloads));
    std::ranges::copy(bench::textEntryWorkloads(), std::back_inserter(workloads));
    std::ranges::copy(bench::formWorkloads(), std::back_inserter(workloads));
    std::ranges::copy(bench::pictureWorkloads(), std::back_inserter(workloads));
    std::ranges::copy(bench::listWorkloads(), std::back_inserter(workloads));
    std::ranges::copy(bench::drawingWorkloads(), std::back_inserter(workloads));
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
        if (wanted.isEmpty() || wanted.contains(workload.name)) {
            const suite::OnPanel panel(workload.display);
            workload.run();
        }
    }
    return 0;
}
