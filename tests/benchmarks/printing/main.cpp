// Times one receipt in each mode: the work on the GUI thread, and its way onto the fake's paper.
// Usage: tactus-bench-printing [FOLDER]     (saves the paper there)
#include <tactus/printing/escpos.h>
#include <tactus/printing/printer.h>
#include <tactus/testing/fake_printer.h>

#include <QDir>
#include <QElapsedTimer>
#include <QGuiApplication>

using namespace tactus;
using namespace tactus::test;

namespace {

Receipt receiptFor(int order)
{
    Receipt receipt;
    receipt.title("Corner Café").note("12 Market Street").rule();
    receipt.number(QString::number(order)).heading("Take away").rule();
    receipt.line("2 × Flat white", "€6.40").detail("+ Oat milk", "€0.80");
    receipt.line("1 × Toasted sourdough sandwich with smoked cheddar", "€7.90");
    receipt.strongDetail("No onion").line("1 × Brownie", "€3.25").rule();
    receipt.strong("Total", "€18.35").line("Cash", "€20.00").line("Change", "€1.65");
    return receipt.qrCode(QString("https://example.org/r/%1").arg(order)).note("Thank you.");
}

void measure(const char *name, PrinterSettings::Mode mode, const QString &folder)
{
    constexpr int kRounds = 101;
    const auto encode = mode == PrinterSettings::Mode::Text ? escpos::textJob : escpos::rasterJob;
    std::vector<double> times;
    qsizetype bytes = 0;
    for (int order = 0; order < kRounds; ++order) {
        QElapsedTimer timer;
        timer.start();
        bytes = escpos::join(encode(receiptFor(order), *findPrinterModel("TM-T20"))).size();
        times.push_back(double(timer.nsecsElapsed()) / 1e6);
    }
    std::sort(times.begin(), times.end());
    std::printf("%-8s %8lld %9.2f ms", name, qint64(bytes), times[kRounds / 2]);

    for (const auto connection : {FakePrinterOptions::Network, FakePrinterOptions::Serial}) {
        VirtualClock clock;
        FakePrinter fake(clock, {.connection = connection});
        PrinterSettings settings = fake.settings();
        settings.mode = mode;
        Printer printer(clock, settings);
        fake.run(5s);
        const Duration start = clock.now();
        printer.print(receiptFor(42));
        while (!printer.jobs().waiting().isEmpty())
            fake.run(10ms);
        std::printf(" %10.2f s", std::chrono::duration<double>(clock.now() - start).count());
        if (!folder.isEmpty())
            fake.tickets().value(0).picture.save(QDir(folder).filePath(QString(name) + ".png"));
    }
    std::printf("\n");
}

} // namespace

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    const QString folder = QCoreApplication::arguments().value(1);
    std::printf("%-8s %8s %12s %12s %12s\n", "mode", "bytes", "encoding", "network", "38,400 baud");
    measure("raster", PrinterSettings::Mode::Raster, folder);
    measure("text", PrinterSettings::Mode::Text, folder);
}
