#include <tactus/testing/monkey.h>

#include <tactus/platform/recording.h>
#include <tactus/testing/diagnosis.h>
#include <tactus/testing/invariants.h>
#include <tactus/testing/monkey_steps.h>

#include <QFile>
#include <QMutex>
#include <QRegularExpression>

namespace tactus::test {
namespace {

using Steps = std::vector<MonkeyStep>;

/// Shrinking stops after this many steps in total, and reports the shortest sequence so far.
constexpr qsizetype kShrinkBudget = 20'000;

/// Captures the first warning from any thread, and passes info and debug messages on.
class WarningTrap {
public:
    WarningTrap()
    {
        const QMutexLocker lock(&s_mutex);
        s_warning.clear();
        s_next = qInstallMessageHandler(handle);
    }
    ~WarningTrap() { qInstallMessageHandler(s_next); }
    Q_DISABLE_COPY_MOVE(WarningTrap)

    static QString warning()
    {
        const QMutexLocker lock(&s_mutex);
        return s_warning;
    }

private:
    static void handle(QtMsgType type, const QMessageLogContext &context, const QString &message)
    {
        if (type != QtWarningMsg && type != QtCriticalMsg)
            return s_next(type, context, message);
        const QMutexLocker lock(&s_mutex);
        if (s_warning.isEmpty())
            s_warning = "Warning: " + message;
    }

    static inline QMutex s_mutex;
    static inline QString s_warning;
    static inline QtMessageHandler s_next = nullptr;
};

/// Records the monkey's input for replay. Unlike a Recorder, it includes what goes into a PIN pad.
class Transcript final : public InputFilter {
public:
    explicit Transcript(Window &window)
        : m_clock(window.clock()),
          m_last(m_clock.now()),
          m_text(Recording::versionLine() + Recording::lineFor(window.size()))
    {
        window.addFilterFirst(*this);
    }

    QByteArray finish() { return m_text + Recording::lineFor(Recording::Step{takeDelay()}); }

private:
    Duration takeDelay() { return m_clock.now() - std::exchange(m_last, m_clock.now()); }

    void filter(const InputEvent &event) override
    {
        m_text += Recording::lineFor(Recording::Step{takeDelay(), event});
        pass(event);
    }

    const Clock &m_clock;
    Duration m_last;
    QByteArray m_text;
};

/// One run of a scenario.
class Round final : public Monkey {
public:
    /// The round plays `steps`, and then picks `toPick` more with `random`.
    Round(MonkeyOptions options, Steps steps, int toPick = 0, QRandomGenerator *random = nullptr)
        : m_options(std::move(options)),
          m_steps(std::move(steps)),
          m_toPick(toPick),
          m_random(random)
    {
    }

    void runIn(const Scenario &scenario)
    {
        scenario(*this);
        if (m_transcript.isEmpty())
            m_fault = "The scenario does not call play()";
    }

    const QString &fault() const { return m_fault; }
    /// The steps that were played, up to and including the one that caused the fault.
    const Steps &steps() const { return m_steps; }
    const QByteArray &transcript() const { return m_transcript; }

    void play(Stage &stage, const Check &check) override
    {
        const WarningTrap trap;
        Invariants invariants(stage.events());
        Transcript transcript(stage.window());
        MonkeyHands hands(stage, m_options);
        const MonkeyStep letGo{MonkeyStep::Action::LetGo};
        // While shrinking, check the picture after every step, since any step may be the one that
        // broke it.
        const int interval =
            m_random ? m_options.repaintCheckInterval : std::min(m_options.repaintCheckInterval, 1);

        const size_t count = m_steps.size() + m_toPick;
        size_t done = 0;
        for (; done <= count && m_fault.isEmpty(); ++done) {
            if (done == m_steps.size() && done < count)
                m_steps.push_back(hands.pick(*m_random));
            const MonkeyStep step = done < count ? m_steps[done] : letGo;
            hands.perform(step);
            if (step.action == letGo.action)
                invariants.expectRest();
            for (const QString &fault :
                 {check ? check() : QString(), invariants.fault(), WarningTrap::warning()}) {
                if (!fault.isEmpty())
                    m_fault = fault;
            }
            if (m_fault.isEmpty() && interval > 0 && (done % interval == 0 || done == count)
                && !hands.matchesFullRepaint())
                m_fault = "The frame buffer differs from a full repaint";
        }
        m_steps.erase(m_steps.begin() + qsizetype(std::min(done, m_steps.size())), m_steps.end());
        hands.perform(letGo);
        m_transcript = transcript.finish();
    }

private:
    MonkeyOptions m_options;
    Steps m_steps;
    int m_toPick;
    QRandomGenerator *m_random;
    QString m_fault;
    QByteArray m_transcript;
};

/// Compares two faults while ignoring numbers, since positions and counts change as steps are
/// removed.
bool isSameFault(QString one, QString other)
{
    static const QRegularExpression kFigures("-?\\d+");
    return one.remove(kFigures) == other.remove(kFigures);
}

/// Shortens a failing sequence. It removes ever smaller runs of steps, and keeps each removal after
/// which the same fault still occurs.
void shrink(std::unique_ptr<Round> &best, const MonkeyOptions &options, const Scenario &scenario)
{
    qsizetype budget = kShrinkBudget;
    qsizetype length = std::ssize(best->steps());
    for (bool hasShrunk = true; length > 1 || hasShrunk;) {
        length = std::max<qsizetype>(1, length / 2);
        hasShrunk = false;
        for (qsizetype from = 0; from < std::ssize(best->steps()) && budget > 0;) {
            Steps fewer = best->steps();
            fewer.erase(fewer.begin() + from,
                        fewer.begin() + std::min(from + length, qsizetype(fewer.size())));
            budget -= std::ssize(fewer) + 1;
            auto attempt = std::make_unique<Round>(options, std::move(fewer));
            attempt->runIn(scenario);
            if (isSameFault(attempt->fault(), best->fault())) {
                best = std::move(attempt);
                hasShrunk = true;
            } else {
                from += length;
            }
        }
    }
}

MonkeyFinding findingOf(const Round &round)
{
    MonkeyFinding finding{round.fault(), {}, evidencePath("monkey.input")};
    for (const MonkeyStep &step : round.steps())
        finding.steps += step.toString();
    QFile file(finding.replayPath);
    if (!file.open(QIODevice::WriteOnly) || file.write(round.transcript()) < 0 || !file.flush())
        finding.replayPath.clear();
    return finding;
}

} // namespace

std::optional<MonkeyFinding> runMonkey(const MonkeyOptions &options, const Scenario &scenario)
{
    QRandomGenerator random(options.seed);
    const int perScene = std::max(1, options.stepsPerScene);
    for (int left = options.steps; left > 0; left -= perScene) {
        auto round = std::make_unique<Round>(options, Steps(), std::min(left, perScene), &random);
        round->runIn(scenario);
        if (!round->fault().isEmpty()) {
            shrink(round, options, scenario);
            return findingOf(*round);
        }
    }
    return std::nullopt;
}

void expectSurvivesMonkey(const MonkeyOptions &options, const Scenario &scenario, Caller caller)
{
    if (const std::optional<MonkeyFinding> found = runMonkey(options, scenario)) {
        fail(QStringLiteral("%1. Seed %2, shrunk to %3 steps.\n   Replay: %4\n   %5")
                 .arg(found->fault, QString::number(options.seed),
                      QString::number(found->steps.size()),
                      found->replayPath.isEmpty() ? "cannot be written" : found->replayPath,
                      found->steps.join("\n   ")),
             caller);
    }
}

} // namespace tactus::test
