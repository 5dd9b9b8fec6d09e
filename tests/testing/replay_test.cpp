#include "failures.h"

#include <tactus/layout/linear_layout.h>
#include <tactus/platform/recorder.h>
#include <tactus/platform/replayer.h>
#include <tactus/testing/monkey.h>
#include <tactus/testing/replay.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/controls/slider.h>
#include <tactus/widgets/scrolling/scroll_view.h>
#include <tactus/widgets/text_entry/text_field.h>

#include <QSignalSpy>
#include <QTemporaryDir>

using namespace tactus;
using namespace suite;

namespace {

/// A form that writes down all that happens to it.
struct WatchedForm {
    WatchedForm()
    {
        auto &column = view.setContent<Column>();
        field = &column.add<TextField>("Name");
        for (int row = 0; row < 9; ++row) {
            column.add<Button>("Add");
            column.add<Slider>();
        }
        QObject::connect(&stage.events(), &EventSystem::delivering, &view,
                         [this](Node *node, EventType type) {
                             if (type == EventType::Click || type == EventType::Submit) {
                                 acts += QString("%1 %2 %3")
                                             .arg(stage.clock().now() / 1ms)
                                             .arg(nameOf(type), node->semantics().name);
                             }
                         });
    }

    QStringList acts;
    test::Stage stage{{400, 800}};
    ScrollView &view = stage.show<ScrollView>();
    TextField *field;
};

} // namespace

class ReplayTest : public QObject {
    Q_OBJECT

    QString errorIn(const QByteArray &content)
    {
        QFile file(m_folder.filePath("bad.input"));
        if (!file.open(QIODevice::WriteOnly) || file.write(content) < 0)
            return "cannot write";
        file.close();
        QString error;
        return Recording::load(file.fileName(), &error) ? "" : error.section('/', -1);
    }

    QTemporaryDir m_folder;

private slots:
    void aReplayEndsLikeTheRecording()
    {
        const QString path = m_folder.filePath("form.input");
        WatchedForm first;
        {
            Recorder recorder(first.stage.window());
            QVERIFY(recorder.start(path));
            first.stage.advance(1s);
            first.stage.mouse().click(*first.field);
            first.stage.keyboard().type("Zoë \"100%\"");
            first.stage.keyboard().tap(Qt::Key_Tab);
            first.stage.advance(1s);
            first.stage.dragBy(test::byType<Slider>().nth(0), {90, 0});
            first.stage.tapTogether({{100, 120}, {100, 260}});
            first.stage.fling({200, 600}, {0, -700});
        }
        WatchedForm second;
        test::replay(second.stage, path);
        first.stage.advance(5s);
        second.stage.advance(5s);
        QCOMPARE(second.field->text(), "Zoë \"100%\"");
        QVERIFY(first.view.offset().y() > 100);
        QCOMPARE(second.view.offset(), first.view.offset());
        QCOMPARE(second.acts, first.acts);
        QCOMPARE(second.stage.screenshot(), first.stage.screenshot());
    }

    void randomUseIsReplayedExactly()
    {
        for (quint32 seed = 1; seed <= 3; ++seed) {
            const QString path = m_folder.filePath(QString::number(seed));
            QStringList acts;
            test::expectSurvivesMonkey({.seed = seed, .steps = 200}, [&](test::Monkey &monkey) {
                WatchedForm form;
                Recorder recorder(form.stage.window());
                QVERIFY(recorder.start(path));
                monkey.play(form.stage);
                acts = form.acts;
            });
            WatchedForm again;
            test::replay(again.stage, path);
            QVERIFY(!acts.isEmpty());
            QCOMPARE(again.acts, acts);
        }
    }

    void aReplayerPlaysByItselfBesideRealInput()
    {
        using enum InputEvent::Kind;
        test::Stage stage;
        EventLog log;
        log.watch(stage.show<Swatch>(at(0, 0, 50, 50, "a")), {EventType::Down, EventType::Click});
        log.watch(stage.show<Swatch>(at(100, 0, 50, 50, "b")), {EventType::Click});
        Replayer replayer(stage.window());
        const QSignalSpy finished(&replayer, &Replayer::finished);
        replayer.start({{},
                        {{1s, InputEvent{.kind = TouchDown, .device = 1, .position = {9, 9}}},
                         {1s, InputEvent{.kind = TouchUp, .device = 1, .position = {9, 9}}}}});
        stage.advance(999ms);
        QCOMPARE(log.take(), "");
        stage.advance(1ms);
        stage.tap("b");
        QCOMPARE(log.take(), "down a, click b");
        stage.advance(900ms);
        QCOMPARE(log.take(), "click a");
        QCOMPARE(finished.size(), 1);
        QVERIFY(!replayer.isPlaying() && !stage.clock().nextDeadline());
    }

    void aRecorderIsOffUntilStartedAndOverwritesNothing()
    {
        test::Stage stage;
        Recorder recorder(stage.window());
        QVERIFY(!recorder.isRecording());
        const QString path = m_folder.filePath("once.input");
        QVERIFY(recorder.start(path));
        stage.tap({10.5, 20});
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll(),
                 "tactus-input 1\nwindow 800 600\n0 down 1 0 10.5 20\n50 up 1 0 10.5 20\n");
        QVERIFY(!(file.permissions() & (QFile::ReadGroup | QFile::ReadOther)));

        QString error;
        QVERIFY(!Recorder(stage.window()).start(path, &error));
        VERIFY_CONTAINS(error, "once.input: File exists");

        test::Stage smaller({300, 200});
        QTest::ignoreMessage(QtWarningMsg,
                             "The recording is of a 800 x 600 window, but this one is 300 x 200");
        test::replay(smaller, path);
    }

    void errorsNameTheLine()
    {
        const QByteArray start = "tactus-input 1\r\n\n# A comment\n";
        QCOMPARE(errorIn(start + "5 wait"), "");
        VERIFY_CONTAINS(errorIn(""), "bad.input:1: this is no recording");
        VERIFY_CONTAINS(errorIn("tactus-input 2\n"), ":1: this version cannot be read");
        QCOMPARE(errorIn(start + "5 poke"), "bad.input:4: \"poke\" is no action");
        QCOMPARE(errorIn(start + "-5 wait"), "bad.input:4: the delay cannot be \"-5\"");
        QCOMPARE(errorIn(start + "5 down 1 0 3"), "bad.input:4: the y is missing");
        QCOMPARE(errorIn(start + "5 down 1 0 nan 3"), "bad.input:4: the x cannot be \"nan\"");
        QCOMPARE(errorIn(start + "5 cancel 1e12"), "bad.input:4: the device cannot be \"1e12\"");
        QCOMPARE(errorIn(start + "5 mouse-up 1 2 2 0 7"),
                 "bad.input:4: the button cannot be \"7\"");
        QCOMPARE(errorIn(start + "5 cancel 1 2"), "bad.input:4: there are too many fields");
        VERIFY_CONTAINS(errorIn(start + "5 key-up 1 65 0 0 0 a"),
                        ":4: the text has to be in quotes");
        QCOMPARE(errorIn(start + QByteArray(9000, '1')), "bad.input:4: longer than 4096 bytes");
        QCOMPARE(errorIn(start + QByteArray(Recording::kMaxBytes, '\n')),
                 "bad.input: the file is larger than 32 MiB");

        test::Stage stage;
        VERIFY_CONTAINS(failureOf([&] { test::replay(stage, "none.input"); }), "No such file");
    }
};

TACTUS_TEST(ReplayTest)
#include "replay_test.moc"
