#include <tactus/platform/recording.h>

#include <tactus/core/file_reading.h>

#include <QBuffer>
#include <QLocale>

namespace tactus {
namespace {

constexpr qint64 kMaxLineBytes = 4096;
constexpr qsizetype kMaxRecordingLines = 2'000'000;
constexpr qreal kMaxCoordinate = 1e6;

/// The word for each kind of event, in the order of InputEvent::Kind.
constexpr std::array kKindWords{"down",       "move",       "up",       "cancel",
                                "mouse-down", "mouse-move", "mouse-up", "mouse-leave",
                                "wheel",      "key-down",   "key-up",   "focus-lost"};

/// Calls `visit` for each field that follows the event's word on a line. Reading and writing share
/// it, so that they cannot disagree.
template <typename Visit>
void visitFields(InputEvent &event, Visit &visit)
{
    using enum InputEvent::Kind;
    if (event.kind == MouseLeave || event.kind == FocusLost)
        return;
    visit("device", event.device);
    if (event.kind == TouchCancel)
        return;
    if (event.isKey()) {
        visit("key", event.key);
        visit("modifiers", event.modifiers);
        visit("scan code", event.scanCode);
        visit("repeat flag", event.isRepeat);
        visit("text", event.text);
        return;
    }
    if (event.isTouch())
        visit("contact", event.contact);
    visit("x", event.position.rx());
    visit("y", event.position.ry());
    if (!event.isTouch())
        visit("held buttons", event.heldButtons);
    if (event.kind == MouseDown || event.kind == MouseUp)
        visit("button", event.button);
    if (event.kind == Wheel) {
        visit("sideways notches", event.wheel.rx());
        visit("notches", event.wheel.ry());
    }
}

struct FieldWriter {
    QByteArray line;

    void operator()(const char *, qreal value)
    {
        line += ' ' + QByteArray::number(value, 'f', QLocale::FloatingPointShortest);
    }
    void operator()(const char *name, PointerButton button) { (*this)(name, int(button)); }
    void operator()(const char *, const QString &text)
    {
        line += " \"" + text.toUtf8().toPercentEncoding() + '"';
    }
};

class FieldReader {
public:
    explicit FieldReader(const QByteArray &line) : m_words(line.split(' ')) { }

    /// Describes the first field that was wrong. It is empty if all were valid.
    const QString &error() const { return m_error; }

    void refuse(const QString &error)
    {
        if (m_error.isEmpty())
            m_error = error;
    }

    QByteArray word(const char *name)
    {
        if (!m_words.isEmpty())
            return m_words.takeFirst();
        refuse(QStringLiteral("the %1 is missing").arg(name));
        return {};
    }

    template <typename Number>
    Number number(const char *name, Number least = std::numeric_limits<Number>::lowest(),
                  Number most = std::numeric_limits<Number>::max())
    {
        const QByteArray text = word(name);
        bool isNumber = false;
        const qreal value = text.toDouble(&isNumber);
        if (isNumber && value >= least && value <= most && Number(value) == value)
            return Number(value);
        refuse(
            QStringLiteral("the %1 cannot be \"%2\"").arg(name, QString::fromUtf8(text.left(40))));
        return {};
    }

    void expectEnd()
    {
        if (!m_words.isEmpty())
            refuse(QStringLiteral("there are too many fields"));
    }

    template <std::integral Number>
    void operator()(const char *name, Number &value)
    {
        value = number<Number>(name);
    }
    template <typename Flag>
    void operator()(const char *name, QFlags<Flag> &flags)
    {
        flags = QFlags<Flag>::fromInt(number<int>(name, 0));
    }
    void operator()(const char *name, qreal &value)
    {
        value = number(name, -kMaxCoordinate, kMaxCoordinate);
    }
    void operator()(const char *name, PointerButton &button)
    {
        button = PointerButton(number(name, 0, int(PointerButton::Middle)));
    }
    void operator()(const char *name, QString &text)
    {
        const QByteArray quoted = word(name);
        if (quoted.size() < 2 || !quoted.startsWith('"') || !quoted.endsWith('"'))
            refuse(QStringLiteral("the %1 has to be in quotes").arg(name));
        text = QString::fromUtf8(QByteArray::fromPercentEncoding(quoted.mid(1, quoted.size() - 2)));
    }

private:
    QByteArrayList m_words;
    QString m_error;
};

Recording::Step readStep(FieldReader &fields)
{
    const auto milliseconds = fields.number<qreal>("delay", 0, Recording::kMaxDelay / 1ms);
    Recording::Step step{Duration(qRound64(milliseconds * 1000))};
    const QByteArray action = fields.word("action");
    const auto kind =
        std::ranges::find_if(kKindWords, [&](const char *word) { return action == word; });
    step.isSecret = action == "secret";
    if (kind != kKindWords.end())
        visitFields(step.event.emplace(InputEvent{InputEvent::Kind(kind - kKindWords.begin())}),
                    fields);
    else if (!step.isSecret && action != "wait")
        fields.refuse(
            QStringLiteral("\"%1\" is no action").arg(QString::fromUtf8(action.left(40))));
    return step;
}

/// Adds one line to `recording`. It returns what is wrong with the line, or an empty string.
QString readLine(const QByteArray &line, Recording &recording)
{
    if (line.isEmpty() || line.startsWith('#'))
        return {};
    FieldReader fields(line);
    if (line.startsWith("window ") || line == "window") {
        fields.word("action");
        recording.windowSize = QSize{fields.number("width", 0), fields.number("height", 0)};
    } else {
        recording.steps.push_back(readStep(fields));
    }
    fields.expectEnd();
    return fields.error();
}

QString checkVersion(const QByteArray &line)
{
    const QByteArray wanted = Recording::versionLine().trimmed();
    if (line == wanted)
        return {};
    return (line.startsWith("tactus-input ") ? "this version cannot be read; expected \""
                                             : "this is no recording; expected \"")
        + QString::fromLatin1(wanted) + '"';
}

Recording readRecording(QByteArray text)
{
    if (text.count('\n') > kMaxRecordingLines)
        throw detail::Error(
            QStringLiteral("the file has more than %1 lines").arg(kMaxRecordingLines));
    QBuffer lines(&text);
    lines.open(QIODevice::ReadOnly);
    Recording recording;
    for (int number = 1; number == 1 || !lines.atEnd(); ++number) {
        const QByteArray line = lines.readLine(kMaxLineBytes + 2);
        const QString error = line.size() > kMaxLineBytes
            ? QStringLiteral("longer than %1 bytes").arg(kMaxLineBytes)
            : number == 1 ? checkVersion(line.simplified())
                          : readLine(line.simplified(), recording);
        if (!error.isEmpty())
            throw detail::Error(error, number);
    }
    return recording;
}

} // namespace

std::optional<Recording> Recording::load(const QString &path, QString *error)
{
    try {
        return readRecording(detail::decodeText(detail::readBytes(path, kMaxBytes)));
    } catch (const detail::Error &caught) {
        const QString line = caught.line() > 0 ? ':' + QString::number(caught.line()) : QString();
        detail::setError(error, path + line + ": " + caught.message());
        return std::nullopt;
    }
}

QByteArray Recording::versionLine()
{
    return "tactus-input 1\n";
}

QByteArray Recording::lineFor(QSize windowSize)
{
    return "window " + QByteArray::number(windowSize.width()) + ' '
        + QByteArray::number(windowSize.height()) + '\n';
}

QByteArray Recording::lineFor(const Step &step)
{
    FieldWriter fields;
    fields("delay", qreal(std::clamp(step.delay, Duration(), kMaxDelay).count()) / 1000);
    if (std::optional<InputEvent> event = step.event) {
        fields.line += ' ' + QByteArray(kKindWords[size_t(event->kind)]);
        visitFields(*event, fields);
    } else {
        fields.line += step.isSecret ? " secret" : " wait";
    }
    return fields.line.mid(1) + '\n';
}

} // namespace tactus
