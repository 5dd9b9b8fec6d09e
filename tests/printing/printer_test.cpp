#include "rig.h"

#include <tactus/core/files.h>
#include <tactus/panel/draft_file.h>
#include <tactus/printing/escpos.h>

#include <QSignalSpy>
#include <QTemporaryDir>

#include <fcntl.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>

namespace {

/// A queue on a disk that can fill up.
struct FailingQueue : MemoryPrintQueue {
    bool begin(qint64 id) override { return !refuses && MemoryPrintQueue::begin(id); }

    void end(qint64 id, PrintOutcome outcome) override
    {
        if (throwsAtEnd)
            throw std::runtime_error("the disk is full");
        MemoryPrintQueue::end(id, outcome);
    }

    bool refuses = false;
    bool throwsAtEnd = false;
};

} // namespace

class PrinterTest : public QObject {
    Q_OBJECT

private slots:
    void printsInOrderAndThenSleeps_data() { addAnsweringPrinters(); }

    void printsInOrderAndThenSleeps()
    {
        QFETCH(const FakePrinterOptions::Replies, replies);
        Rig rig({.replies = replies});
        rig.queueTicket(1);
        rig.queueTicket(2);
        rig.run(10s);
        QCOMPARE(rig.wholeTickets(), "1 2");
        QCOMPARE(rig.fake.tickets().size(), 2);
        QCOMPARE(rig.fake.misreadBytes(), 0);
        QVERIFY(rig.printer->status() == PrinterStatus());
        QVERIFY(!rig.printer->isBusy() && !rig.clock.nextDeadline());

        const QByteArray before = rig.fake.received();
        rig.printer->printWaiting();
        rig.run(1h);
        QCOMPARE(rig.fake.received(), before);
    }

    void printsOnTheRealClock()
    {
        const QTemporaryDir folder;
        QVERIFY(writeFile(folder.filePath("lp0"), {}));
        SystemClock clock;
        Printer printer(clock, {.device = folder.filePath("lp0")});
        QSignalSpy ends(&printer, &Printer::jobEnded);
        printer.print(sampleReceipt(1));
        QVERIFY(ends.wait(60'000));
        QCOMPARE(ends.first().at(1).value<PrintOutcome>(), PrintOutcome::Printed);
    }

    void aSimpleTillLearnsHowEachJobEnded()
    {
        Rig rig;
        Printer &printer = *rig.printer;
        QList<QPair<qint64, PrintOutcome>> ends;
        connect(&printer, &Printer::jobEnded, this,
                [&](qint64 id, PrintOutcome outcome) { ends.emplaceBack(id, outcome); });
        rig.fake.setCoverOpen(true);
        const qint64 unwanted = printer.print(sampleReceipt(1));
        const qint64 held = printer.print(sampleReceipt(2), "KOPIE");
        rig.run(10s);
        printer.dismiss(unwanted);
        rig.fake.setCoverOpen(false);
        rig.fake.setErrorAfterEachJob(1s);
        rig.run(1min);
        QCOMPARE(printer.jobs().held().size(), 1);

        rig.fake.setErrorAfterEachJob(0s);
        printer.retry(held);
        rig.run(300ms);
        printer.dismiss(held); // Too late.
        rig.run(5s);
        QVERIFY(ends
                == decltype(ends)({{unwanted, PrintOutcome::NotPrinted},
                                   {held, PrintOutcome::Unconfirmed},
                                   {held, PrintOutcome::Printed}}));
        QCOMPARE(rig.fake.wholeTickets().size(), 4);
        QVERIFY(rig.fake.tickets().last().shows(
            drawReceipt(sampleReceipt(2).markedAsCopy("KOPIE"), 576)));
    }

    void nothingIsSentThatTheQueueCannotRecord()
    {
        FailingQueue queue;
        Rig rig;
        queue.refuses = true;
        queue.add({.receipt = sampleReceipt(1)});
        rig.numbers = {1};
        rig.printer.emplace(rig.clock, rig.settings, queue);
        rig.run(1min);
        QVERIFY(rig.fake.tickets().isEmpty());

        queue.refuses = false;
        queue.throwsAtEnd = true;
        rig.run(PrinterTimeouts().retry + 1s);
        QCOMPARE(rig.printer->status().detail, "the disk is full");
        rig.run(5min);
        QCOMPARE(rig.wholeTickets(), "1 COPY 1 COPY 1");
        QCOMPARE(queue.held().size(), 1);
    }

    void aSerialTicketTakesUnderThreeSeconds_data() { addAnsweringPrinters(); }

    void aSerialTicketTakesUnderThreeSeconds()
    {
        REQUIRE_SERIAL_PORTS();
        QFETCH(const FakePrinterOptions::Replies, replies);
        Rig rig({.connection = FakePrinterOptions::Serial, .replies = replies, .baud = 38'400});
        rig.queueTicket(1);
        rig.run(2s);
        QCOMPARE(rig.wholeTickets(), "1");
        QCOMPARE(rig.fake.misreadBytes(), 0);
    }

    void aSerialPortKeepsItsSpeedAndFlowControl()
    {
        REQUIRE_SERIAL_PORTS();
        Rig rig({.connection = FakePrinterOptions::Serial,
                 .replies = FakePrinterOptions::RealTimeOnly,
                 .bufferBytes = 100,
                 .rowsPerSecond = 400,
                 .baud = 115'200});
        const int port = ::open(qPrintable(rig.settings.device), O_RDWR | O_NOCTTY);
        termios mode{};
        QCOMPARE(::tcgetattr(port, &mode), 0);
        ::cfsetspeed(&mode, B115200);
        mode.c_iflag |= IXON;
        QCOMPARE(::tcsetattr(port, TCSANOW, &mode), 0);
        ::close(port);

        rig.printer->setSettings({.device = rig.settings.device});
        rig.queueTicket(1);
        rig.run(20s);
        QCOMPARE(rig.wholeTickets(), "1");
        QCOMPARE(rig.fake.misreadBytes(), 0);

        rig.printer->setSettings(
            {.device = rig.settings.device, .flowControl = PrinterSettings::FlowControl::None});
        rig.queueTicket(2);
        rig.run(5s);
        QVERIFY(rig.fake.misreadBytes() > 0);
    }

    void noPriceIsCutOff_data()
    {
        QTest::addColumn<FakePrinterOptions::Replies>("replies");
        QTest::addColumn<QString>("ownName");
        QTest::addColumn<QString>("setting");
        QTest::addColumn<int>("dots");
        using enum FakePrinterOptions::Replies;
        QTest::newRow("asked") << AllReplies << "TM-T88V" << QString() << 512;
        QTest::newRow("asked, wide") << AllReplies << "TM-m30III" << QString() << 576;
        QTest::newRow("unknown name") << AllReplies << "XP-1" << QString() << 512;
        QTest::newRow("mute") << NoReplies << QString() << QString() << 512;
        QTest::newRow("set") << AllReplies << "TM-T70II"
                             << "epson tm t70" << 512;
        QTest::newRow("narrow") << RealTimeOnly << QString() << "58mm" << 384;
    }

    void noPriceIsCutOff()
    {
        QFETCH(const FakePrinterOptions::Replies, replies);
        QFETCH(const QString, ownName);
        QFETCH(const QString, setting);
        QFETCH(const int, dots);
        Rig rig({.replies = replies, .model = ownName, .dots = dots});
        rig.settings.model = setting;
        rig.printer->setSettings(rig.settings);
        rig.queueTicket(1);
        rig.run(10s);
        QVERIFY(rig.fake.wholeTickets().value(0).shows(drawReceipt(sampleReceipt(1), dots)));
        QCOMPARE(rig.fake.received().contains("\x1dVB"), dots != 384);
    }

    void modelsAreFoundByName()
    {
        for (const char *name : {"TM-T88", "Epson TM-T88VI", " tm_t88 v ", "EPSON TMT88IV"})
            QCOMPARE(findPrinterModel(name)->fullName(), "Epson TM-T88");
        for (const PrinterModel &model : kPrinterModels) {
            QCOMPARE(findPrinterModel(model.fullName()), &model);
            QCOMPARE(checkPrinterModel(model.name), model.whyUnsupported == nullptr);
        }
        QString error;
        for (const char *name : {"TM-T200", "TM-T88V 58 mm", "Epson", "Star TM-T20", "-"}) {
            QVERIFY2(!checkPrinterModel(name, &error), name);
            QVERIFY2(error.contains(QString("'%1' is unknown").arg(name)), name);
        }
        QVERIFY(!checkPrinterModel("Star Micronics TSP143IIILAN", &error));
        QCOMPARE(error, "the Star TSP143 cannot be used: it does not understand ESC/POS");
        QVERIFY(checkPrinterModel({}));
    }

    void settingsThatCannotWorkAreRefused_data()
    {
        QTest::addColumn<QString>("words");
        for (const char *words : {"TSP100", "multiple of 8", "pin", "baud", "no printer"})
            QTest::newRow(words) << words;
    }

    void settingsThatCannotWorkAreRefused()
    {
        QFETCH(const QString, words);
        Rig rig;
        PrinterSettings wrong = words == "no printer" ? PrinterSettings() : rig.settings;
        wrong.model = words == "TSP100" ? "Star TSP100" : "";
        wrong.dots = words == "multiple of 8" ? 500 : 576;
        wrong.drawerPin = words == "pin" ? 3 : 2;
        wrong.baud = words == "baud" ? 0 : 9'600;
        const QByteArray before = rig.fake.received();
        rig.printer->setSettings(wrong);
        rig.queueTicket(1);
        rig.run(1min);
        QCOMPARE(rig.state(), PrinterStatus::Fault);
        QVERIFY2(rig.printer->status().detail.contains(words),
                 qPrintable(rig.printer->status().detail));
        QCOMPARE(rig.fake.received(), before);
        QVERIFY(!rig.clock.nextDeadline());

        rig.printer->setSettings(rig.settings);
        rig.run(5s);
        QCOMPARE(rig.wholeTickets(), "1");
    }

    void aPrinterThatNamesAnUnsupportedModelIsRefused()
    {
        Rig rig({.model = "TM-U220"});
        rig.queueTicket(1);
        rig.run(1min);
        QVERIFY(rig.printer->status().detail.contains("Epson TM-U220 cannot be used"));
        QVERIFY(rig.fake.tickets().isEmpty());
    }

    void newSettingsWaitForTheJobInHand()
    {
        Rig rig;
        const FakePrinter other(rig.clock, {.replies = FakePrinterOptions::NoReplies});
        rig.queueTicket(1);
        rig.queueTicket(2);
        rig.run(200ms);
        rig.printer->setSettings(other.settings());
        rig.run(10s);
        QCOMPARE(rig.wholeTickets(), "1");
        QCOMPARE(rig.numberOn(other.wholeTickets().value(0)), 2);
    }

    void twoTillsShareAPrinter()
    {
        Rig rig;
        Printer second(rig.clock, rig.settings);
        second.print(sampleReceipt(2));
        rig.numbers = {2};
        rig.queueTicket(1);
        rig.run(20s);
        QVERIFY2(QStringList({"1 2", "2 1"}).contains(rig.wholeTickets()),
                 qPrintable(rig.wholeTickets()));
    }

    void aJobWaitsForAnUnpluggedDevice()
    {
        const QTemporaryDir folder;
        const QString device = folder.filePath("lp0");
        VirtualClock clock;
        Printer printer(clock, {.device = device});
        printer.print(sampleReceipt(1));
        runPrinters(clock, 1min);
        QCOMPARE(printer.status().state, PrinterStatus::Unreachable);
        QVERIFY(printer.status().detail.startsWith(device) && !QFile::exists(device));

        QVERIFY(writeFile(device, {}));
        runPrinters(clock, 10s);
        QVERIFY(printer.jobs().waiting().isEmpty());
        QVERIFY(readFile(device, 1'000'000)
                    .value()
                    .endsWith(escpos::join(escpos::rasterJob(sampleReceipt(1), {}))));
    }

    void aDeviceThatTakesNoDataBlocksNothing()
    {
        const QTemporaryDir folder;
        const QString device = folder.filePath("lp0");
        QCOMPARE(::mkfifo(qPrintable(device), 0600), 0);
        VirtualClock clock;
        Printer printer(clock, {.device = device});
        printer.print(Receipt().line(QString("More than a pipe holds. ").repeated(3'000)));
        while (printer.status().canPrint() && clock.now() < 10min)
            runPrinters(clock, 1s);
        QCOMPARE(printer.status().detail, device + ": the printer takes no data");
        QCOMPARE(printer.jobs().waiting().value(0).attempts, 1);
    }

    void withoutAPrinterTheNewestPicturesAreKept()
    {
        const QTemporaryDir temporary;
        const QDir folder(temporary.filePath("tickets"));
        VirtualClock clock;
        MemoryPrintQueue queue;
        queue.add({.receipt = sampleReceipt(1), .name = "../order-1"});
        Printer printer(clock, {.pictureFolder = folder.path()}, queue);
        runPrinters(clock, {});
        const QFileInfo first = folder.entryInfoList({"*-order-1.png"}).value(0);
        QCOMPARE(QImage(first.filePath()), drawReceipt(sampleReceipt(1), 576));
        QVERIFY(!first.permission(QFile::ReadOther) && !first.permission(QFile::ReadGroup));

        for (int old = 0; old <= Printer::kMaxPictures; ++old) {
            QFile file(folder.filePath(old ? QString("2099-01-01-%1.png").arg(old) : "logo.png"));
            QVERIFY(file.open(QIODevice::WriteOnly));
            file.setFileTime(QDateTime::fromSecsSinceEpoch(1000 + old),
                             QFile::FileModificationTime);
        }
        printer.print(sampleReceipt(2));
        runPrinters(clock, {});
        QCOMPARE(folder.entryList({"2*"}).size(), Printer::kMaxPictures);
        QVERIFY(folder.exists("logo.png") && folder.exists(first.fileName()));
        QVERIFY(!folder.exists("2099-01-01-2.png") && folder.exists("2099-01-01-3.png"));
    }

    void aPictureThatCannotBeSavedIsNotPrinted()
    {
        const QTemporaryDir temporary;
        const QString path = temporary.filePath("tickets");
        QVERIFY(writeFile(path, "This file is in the folder's way."));
        VirtualClock clock;
        Printer printer(clock, {.pictureFolder = path});
        printer.print(sampleReceipt(1));
        runPrinters(clock, 22s);
        QCOMPARE(printer.status().state, PrinterStatus::Fault);
        QCOMPARE(printer.jobs().waiting().size(), 1);

        QFile::remove(path);
        runPrinters(clock, 5s);
        QCOMPARE(printer.status().state, PrinterStatus::Ready);
        const QString saved = QDir(path).entryInfoList(QDir::Files).value(0).filePath();
        QCOMPARE(QImage(saved), drawReceipt(sampleReceipt(1), 576));
    }
};

TACTUS_TEST(PrinterTest)
#include "printer_test.moc"
