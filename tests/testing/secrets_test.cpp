#include "failures.h"

#include <tactus/layout/linear_layout.h>
#include <tactus/platform/recorder.h>
#include <tactus/testing/replay.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/text_entry/pin_pad.h>
#include <tactus/widgets/text_entry/text_field.h>

#include <QLoggingCategory>
#include <QTemporaryDir>

using namespace tactus;
using namespace suite;

namespace secrets {

/// Collects the event trace, without the addresses that differ from run to run.
class TraceTap {
public:
    TraceTap() : m_before(qInstallMessageHandler(collect))
    {
        s_text.clear();
        QLoggingCategory::setFilterRules("tactus.events.debug=true");
    }
    ~TraceTap()
    {
        QLoggingCategory::setFilterRules({});
        qInstallMessageHandler(m_before);
    }

    static QString text() { return QString(s_text).remove(QRegularExpression("0x[0-9a-f]+")); }

private:
    static void collect(QtMsgType, const QMessageLogContext &, const QString &message)
    {
        s_text += message + '\n';
    }

    static inline QString s_text;
    QtMessageHandler m_before;
};

/// A button that leads to a PIN pad, and the buttons that then lie where its keys were.
struct StaffDoor {
    explicit StaffDoor(int length = 4) : pinLength(length)
    {
        for (int cell = 0; cell < 12; ++cell) {
            const int row = cell / 3;
            stage.show<Button>(
                at(cell % 3 * 130, 100 + row * 120, 130, 120, QString::number(cell)));
        }
        stage.show<Button>(at(400, 0, 100, 60, "staff"), "Staff").onClick(&pad, [this] {
            pad.moveTo(stage.scene().canvas());
            pad.setVisible(true);
            stage.events().select(pad.findChild<Selectable *>());
        });
        stage.show<Button>(at(400, 100, 100, 60, "report"), "Report").onClick(&pad, [this] {
            result += " report";
        });
        pad.setGeometry({0, 0, 390, 580});
        QObject::connect(&pad, &PinPad::entered, &pad, [this](const QString &pin) {
            result = pin;
            pad.setVisible(false);
            stage.events().select(nullptr);
        });
    }

    void enter(const QString &pin, const QString &how)
    {
        if (how == "keys")
            return stage.keyboard().type(pin);
        for (const QChar digit : pin) {
            const test::Finder key = test::byText(digit).within(test::byType<PinPad>());
            if (how == "mouse") {
                stage.mouse().click(key);
                stage.mouse().moveTo(stage.events().input().mouse()->position + QPointF(1, 1));
            } else {
                // Some panels give each contact a new number.
                test::Finger finger = stage.touchscreen().press(key, ++contacts);
                stage.advance(digit.digitValue() * 10ms + 50ms);
                finger.lift();
                stage.advance(100ms);
            }
        }
    }

    int pinLength;
    QString result;
    int contacts = 0;
    test::Stage stage{{520, 600}};
    PinPad &pad = stage.show<PinPad>({.visible = false}, pinLength);
};

} // namespace secrets

using namespace secrets;

class SecretsTest : public QObject {
    Q_OBJECT

    struct Traces {
        QString path;
        QByteArray file;
        QString trace;
    };

    Traces watch(test::Stage &stage, const std::function<void()> &use)
    {
        const TraceTap tap;
        QFile file(m_folder.filePath(QString::number(++m_files)));
        Recorder recorder(stage.window());
        if (!recorder.start(file.fileName()) || !file.open(QIODevice::ReadOnly))
            test::fail("Cannot record.");
        use();
        return {file.fileName(), file.readAll(), TraceTap::text()};
    }

    Traces visit(const QString &pin, const QString &how)
    {
        StaffDoor door(int(pin.size()));
        return watch(door.stage, [&] {
            door.stage.tap("staff");
            door.enter(pin, how);
            door.stage.touchscreen().press("report", ++door.contacts).lift();
            QCOMPARE(door.result, pin + " report");
        });
    }

    QTemporaryDir m_folder;
    int m_files = 0;

private slots:
    void twoPinsLeaveTheSameFileAndTrace_data()
    {
        QTest::addColumn<QString>("how");
        for (const char *how : {"taps", "keys", "mouse"})
            QTest::newRow(how) << how;
    }

    void twoPinsLeaveTheSameFileAndTrace()
    {
        QFETCH(const QString, how);
        const Traces one = visit("1234", how);
        const Traces other = visit("907658", how);
        QCOMPARE(one.file.count("secret"), 1);
        QCOMPARE(one.file.count("down"), 2);
        QCOMPARE(other.file, one.file);
        VERIFY_CONTAINS(one.trace, "report");
        QCOMPARE(other.trace, one.trace);
    }

    void twoPasswordsLeaveTheSameFileAndTrace()
    {
        const auto logIn = [this](const QString &password, bool isOnScreen) {
            test::Stage stage;
            auto &field = stage.show<Column>().add<TextField>("Password");
            field.setPurpose(TextField::Purpose::Password);
            return watch(stage, [&] {
                stage.tap(field);
                isOnScreen ? stage.typeOnScreen(password) : stage.keyboard().type(password);
                QCOMPARE(field.text(), password);
            });
        };
        for (const bool isOnScreen : {true, false}) {
            const Traces one = logIn("abc", isOnScreen);
            const Traces other = logIn("Zz 9$xy", isOnScreen);
            QVERIFY(one.file.endsWith(" secret\n"));
            QCOMPARE(other.file, one.file);
            QCOMPARE(other.trace, one.trace);
        }
    }

    void aReplayWaitsForTheSecret()
    {
        const QString path = visit("1234", "taps").path;
        StaffDoor door;
        test::replay(door.stage, path, [&] { door.enter("5555", "keys"); });
        QCOMPARE(door.result, "5555 report");

        StaffDoor locked;
        VERIFY_CONTAINS(failureOf([&] { test::replay(locked.stage, path); }),
                        "leaves out a password or PIN");
    }
};

TACTUS_TEST(SecretsTest)
#include "secrets_test.moc"
