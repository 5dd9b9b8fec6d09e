#include "rig.h"

#include <tactus/printing/escpos.h>

#include <QProcess>
#include <QRandomGenerator>
#include <QTemporaryDir>

class ReceiptTest : public QObject {
    Q_OBJECT

    using Mode = PrinterSettings::Mode;

    /// What comes out of a TM-T20, or of a printer whose code pages are not known.
    static PrintedTicket printed(const Receipt &receipt, Mode mode, bool isEpson = true)
    {
        Rig rig({.model = isEpson ? "TM-T20III" : "XP-1"});
        rig.settings.mode = mode;
        rig.printer->setSettings(rig.settings);
        rig.printer->print(receipt);
        rig.run(1min);
        const bool isClean = rig.fake.misreadBytes() == 0 && rig.fake.drawerPulses() == 0
            && rig.fake.tickets().size() == 1;
        return isClean ? rig.fake.wholeTickets().value(0) : PrintedTicket();
    }

    static QString outputOf(const QString &program, const QStringList &arguments)
    {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("OMP_THREAD_LIMIT", "1");
        process.setProcessEnvironment(environment);
        process.start(program, arguments);
        if (!process.waitForFinished(-1))
            return program + " does not run; `deploy/setup test` installs it";
        return QString::fromUtf8(process.readAllStandardOutput());
    }

    /// The first and last columns that have ink, in the rows from `top` on.
    static QPair<int, int> inkSpan(const QImage &picture, int top, int height)
    {
        QPair<int, int> span{picture.width(), -1};
        for (int y = top; y < top + height; ++y) {
            for (int x = 0; x < picture.width(); ++x) {
                if (picture.pixelIndex(x, y) == 1)
                    span = {std::min(span.first, x), std::max(span.second, x)};
            }
        }
        return span;
    }

private slots:
    void aReceiptIsAValue()
    {
        const Receipt receipt = Receipt().title("Shop").note({}).line("Tea", "2.00").rule();
        QVERIFY(receipt.rows()
                == QList<Receipt::Row>({{Receipt::Row::Title, "Shop"},
                                        {Receipt::Row::Line, "Tea", "2.00"},
                                        {Receipt::Row::Rule}}));
        QVERIFY(receipt == Receipt(receipt) && receipt != Receipt(receipt).setLarge());
        QVERIFY(receipt.markedAsCopy({}).rows().first()
                == Receipt::Row({Receipt::Row::Banner, "COPY"}));
    }

    void otherToolsReadTheTotalAndTheQrCode_data()
    {
        QTest::addColumn<Mode>("mode");
        QTest::newRow("raster") << Mode::Raster;
        QTest::newRow("text") << Mode::Text;
    }

    void otherToolsReadTheTotalAndTheQrCode()
    {
        QFETCH(const Mode, mode);
        const QTemporaryDir folder;
        const QString file = folder.filePath("receipt.png");
        QVERIFY(printed(sampleReceipt(42), mode).picture.save(file));
        QCOMPARE(outputOf("zbarimg", {"--quiet", "--nodbus", "--raw", file}),
                 "https://example.org/r/42\n");
        const QString text = outputOf("tesseract", {file, "-", "--psm", "6"});
        QVERIFY2(QString(text).remove(u' ').contains("\nTotal€18.35\n"), qPrintable(text));
    }

    void aQrCodeHoldsAnyText()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("code.png");
        const QString text = QString("قهوة € \x1b\x10\x04").repeated(40);
        QVERIFY(drawReceipt(Receipt().qrCode(text), 384).save(file));
        QCOMPARE(
            outputOf("zbarimg", {"--quiet", "--nodbus", "--raw", "--oneshot", "-Sbinary", file}),
            text);

        const QString tooLong = QString("word ").repeated(1'000);
        QCOMPARE(drawReceipt(Receipt().qrCode(tooLong), 576),
                 drawReceipt(Receipt().note(tooLong), 576));
    }

    void everySignHasItsOwnGlyph()
    {
        const QStringList names{"", "$", "€", "£", "¥", "é", "e", "شاي", "ماء", "\ue123"};
        for (const auto encode : {escpos::rasterJob, escpos::textJob}) {
            for (const PrinterModel &model : {PrinterModel(), *findPrinterModel("TM-T20")}) {
                QSet<QByteArray> jobs;
                for (const QString &name : names)
                    jobs << escpos::join(encode(Receipt().line(name, "1"), model));
                QCOMPARE(jobs.size(), names.size());
            }
        }
    }

    void aRunOfNumbersWrapsAtItsSpaces()
    {
        const Receipt receipt = Receipt().note(QString("1234567890 ").repeated(9));
        QCOMPARE(escpos::join(escpos::textJob(receipt, PrinterModel())).count("1234567890"), 9);
    }

    void wrappedLinesAreIndented()
    {
        Receipt receipt = Receipt().line(QString("mmmm ").repeated(9).trimmed(), "9.99");
        const QImage picture = drawReceipt(receipt, 576);
        const auto first = inkSpan(picture, 8, 34);
        const auto second = inkSpan(picture, 42, 34);
        QVERIFY(first.first < 10 && first.second > 565);
        QVERIFY(second.first > 35 && second.second < 500);

        const QImage mirrored = drawReceipt(receipt.setDirection(Qt::RightToLeft), 576);
        QVERIFY(inkSpan(mirrored, 42, 34).first > 76 && inkSpan(mirrored, 42, 34).second < 541);
    }

    void textModeLaysOutColumns()
    {
        const Receipt receipt = Receipt()
                                    .line("1 × Toasted sourdough sandwich with cheddar",
                                          "\u2068\u22127,90\u202f€\u2069")
                                    .detail("+ Crème fraîche")
                                    .line(QString(50, u'x'), "£1")
                                    .note("one\ntwo");
        QCOMPARE(printed(receipt, Mode::Text, false).text,
                 "1 x Toasted sourdough sandwich   -7,90 EUR\n"
                 "    with cheddar                          \n"
                 "  + Crème fraîche                         \n"
                 "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx £1\n"
                 "    xxxxxxxxxxx                           \n"
                 "one\ntwo\n");
        QVERIFY(printed(receipt, Mode::Text)
                    .text.startsWith("1 × Toasted sourdough sandwich with      -7,90 €\n"));
    }

    void textModeSendsOtherScriptsAsPictures()
    {
        const Receipt arabic = Receipt().line("شاي بالنعناع", "2.50");
        const PrintedTicket ticket = printed(arabic, Mode::Text);
        QCOMPARE(ticket.text, "");
        QVERIFY(ticket.shows(drawReceipt(arabic, 576)));
    }

    void textNeverBecomesACommand()
    {
        QString controls;
        for (char16_t code = 0; code < 0xa0; ++code)
            controls += QChar(code < 0x20 || code >= 0x7f ? code : u' ');
        const QString kick = QString::fromLatin1("A\x1bp\0\x19\x19\x10\x14\x01\0\x01\x1dV\0B", 15);
        Receipt receipt;
        for (int style = Receipt::Row::Title; style <= Receipt::Row::QrCode; ++style) {
            receipt.add({Receipt::Row::Style(style), kick, kick});
            receipt.add({Receipt::Row::Style(style), controls + "x", controls});
        }
        QVERIFY(printed(receipt, Mode::Raster).isWhole);
        QVERIFY(printed(receipt, Mode::Text).text.startsWith("ApVB\n"));
    }

    void noCharacterIsEncodedAsAControl()
    {
        QString all;
        for (char16_t code = 0; code < 0x180; ++code)
            all += QString(QChar(code)) + QChar(0x2000 + code);
        for (const PrinterModel &model : {PrinterModel(), *findPrinterModel("TM-T20")}) {
            for (const QChar character : all) {
                const escpos::Commands job = escpos::textJob(Receipt().note(character), model);
                const QByteArray bytes = job.at(1).bytes;
                const auto isControl = [](quint8 byte) { return byte < 0x20 || byte == 0x7f; };
                const bool isPicture = bytes.startsWith("\x1bJ") || bytes.startsWith("\x1dv0");
                QVERIFY2(isPicture || std::none_of(bytes.begin(), bytes.end() - 1, isControl),
                         qPrintable(QString::number(character.unicode(), 16)));
            }
        }
    }

    void noPictureHoldsARealTimeCommand()
    {
        QRandomGenerator random(6);
        QImage image(576, 700, QImage::Format_Mono);
        for (qsizetype at = 0; at < image.sizeInBytes(); ++at)
            image.bits()[at] = uchar("\x10\x10\x04\x05\x14\x01"[random.bounded(6)]);
        const escpos::Commands commands = escpos::picture(image) + escpos::feed(16);
        const QByteArray job = escpos::join(commands);
        QVERIFY(!job.contains("\x10\x04") && !job.contains("\x10\x05")
                && !job.contains("\x10\x14"));
        for (const escpos::Command &command : commands) {
            QVERIFY(!command.bytes.endsWith('\x10'));
            QVERIFY(command.bytes.size() <= escpos::padding().size());
        }
    }

    void blankRowsAreFedAndNotSent()
    {
        const QImage picture = drawReceipt(sampleReceipt(1), 576);
        const escpos::Commands commands = escpos::picture(picture);
        int rows = 0;
        for (const escpos::Command &command : commands)
            rows += command.rows;
        QCOMPARE(rows, picture.height());
        QVERIFY(escpos::join(commands).size() < picture.sizeInBytes() * 7 / 10);
    }
};

TACTUS_TEST(ReceiptTest)
#include "receipt_test.moc"
