#include <tactus/kiosk/scanner.h>

#include <tactus/kiosk/kiosk_log.h>

#include <QRegularExpression>

namespace tactus {
namespace {

/// The timer can fire while keys are still waiting in the event queue. We therefore check for
/// silence a second time, after this interval.
constexpr Duration kLookInterval = 2ms;
/// A check that runs later than this means that the program stalled, so it is repeated.
constexpr Duration kLateLook = 5ms;
constexpr int kMaxLooks = 4;

bool isSuffix(const InputEvent &event)
{
    return event.key == Qt::Key_Return || event.key == Qt::Key_Enter || event.key == Qt::Key_Tab;
}

/// Whether the key is a line feed. Some scanners send that as the Down key.
bool isLineFeed(const InputEvent &event)
{
    return event.key == Qt::Key_Down || event.text == u"\n";
}

/// What a key types on a US keyboard. `scanCode` is the kernel's key code plus 8, as in XKB.
QString usCharacter(quint32 scanCode, Qt::KeyboardModifiers modifiers)
{
    struct KeyRow {
        quint32 first;
        std::string_view plain;
        std::string_view shifted;
    };
    constexpr std::array<KeyRow, 8> kRows{{{10, "1234567890-=", "!@#$%^&*()_+"},
                                           {24, "qwertyuiop[]", "QWERTYUIOP{}"},
                                           {38, "asdfghjkl;'`", "ASDFGHJKL:\"~"},
                                           {51, "\\zxcvbnm,./", "|ZXCVBNM<>?"},
                                           {63, "*", "*"},
                                           {65, " ", " "},
                                           {79, "789-456+1230.", "789-456+1230."},
                                           {106, "/", "/"}}};
    for (const KeyRow &row : kRows) {
        if (scanCode < row.first || scanCode - row.first >= row.plain.size())
            continue;
        const char character =
            (modifiers & Qt::ShiftModifier ? row.shifted : row.plain)[scanCode - row.first];
        // GS1 codes separate their fields with Ctrl+], which is the ASCII group separator.
        return QChar(modifiers & Qt::ControlModifier ? character & 0x1f : character);
    }
    return {};
}

/// Strips the framing that scanners add: STX, ETX, line feeds and an AIM identifier such as "]E0".
QString unframed(QString code)
{
    static const QRegularExpression kFrame(R"(^\x02?(\][A-Za-z][0-9A-Za-z])?|[\x03\n]+\z)");
    return code.remove(kFrame);
}

} // namespace

Scanner::Scanner(Clock &clock, const ScannerSettings &settings,
                 std::function<void(const QString &)> onScan)
    : m_clock(clock), m_settings(settings), m_onScan(std::move(onScan))
{
}

void Scanner::filter(const InputEvent &event)
{
    const bool isWatched = m_settings.isEnabled && event.isKey();
    const bool isStroke = event.kind == InputEvent::Kind::KeyDown && !event.isRepeat;
    if (isWatched && isStroke && !isModifierOrDeadKey(event))
        onKeyDown(event);
    else if (isWatched && m_phase == Phase::Run)
        hold(event); // This includes auto-repeats, because a stall can make a scanner's key repeat.
    else if (m_phase == Phase::Idle || !event.isRepeat)
        pass(event);
}

void Scanner::onKeyDown(const InputEvent &key)
{
    const Duration gap = key.time - m_lastKeyTime;
    if (m_phase != Phase::Idle && gap > longestKeyGap())
        finish();
    m_runTime += gap;
    if (m_phase == Phase::Tail && (isSuffix(key) || isLineFeed(key)))
        return;
    if (isScan() && isSuffix(key)) {
        m_phase = Phase::Tail;
        waitAfter(key);
        settleRun();
        return;
    }
    const QString character = characterOf(key);
    if (character.isEmpty()) {
        finish();
        pass(key);
        return;
    }
    if (std::exchange(m_phase, Phase::Run) != Phase::Run)
        m_runTime = {};
    if (m_code.size() <= kMaxLength)
        m_code += character;
    hold(key);
    waitAfter(key);
}

/// Whether a key types nothing, but changes what the next one types.
bool Scanner::isModifierOrDeadKey(const InputEvent &key) const
{
    // A dead key in this machine's layout can be an ordinary character for a US-layout scanner.
    const bool isDead = key.key >= Qt::Key_Dead_Grave && key.key <= Qt::Key_Dead_Longsolidusoverlay;
    return (key.key >= Qt::Key_Shift && key.key <= Qt::Key_ScrollLock) || key.key == Qt::Key_AltGr
        || (isDead && characterOf(key).isEmpty());
}

QString Scanner::characterOf(const InputEvent &key) const
{
    if (m_settings.layout == ScannerSettings::Layout::Us && key.scanCode != 0)
        return usCharacter(key.scanCode, key.modifiers);
    // Qt's codes for keys that type no character, such as Enter and Backspace, start at Key_Escape.
    return key.key >= Qt::Key_Escape && key.key != Qt::Key_unknown ? QString() : key.text;
}

void Scanner::hold(const InputEvent &key)
{
    // Once the run is known to be a scan, its keys need not be kept. Releases are still passed on,
    // because one may belong to a key that was pressed before the scan.
    if (!isScan())
        m_held.push_back(key);
    else if (key.kind == InputEvent::Kind::KeyUp)
        pass(key);
}

Duration Scanner::longestKeyGap() const
{
    if (m_phase == Phase::Tail || isScan())
        return std::max(m_settings.silence, m_settings.keyInterval);
    const Duration allowance = m_code.size() * m_settings.keyInterval - m_runTime;
    return std::max(std::min(allowance, m_settings.silence), m_settings.keyInterval);
}

void Scanner::waitAfter(const InputEvent &key)
{
    m_lastKeyTime = key.time;
    m_silence.start(longestKeyGap(),
                    [this, due = timeAfter(m_clock.now(), longestKeyGap())] { onSilence(due, 1); });
}

void Scanner::onSilence(Duration due, int looks)
{
    const Duration now = m_clock.now();
    const bool isLate = now - due > kLateLook;
    if (looks == 1 || (isLate && looks < kMaxLooks))
        m_silence.start(kLookInterval,
                        [this, now, looks] { onSilence(now + kLookInterval, looks + 1); });
    else
        finish();
}

void Scanner::finish()
{
    m_silence.stop();
    m_phase = Phase::Idle;
    settleRun();
}

/// Reports the run as a code, or passes it on as typing.
void Scanner::settleRun()
{
    const bool wasScan = isScan();
    const QString code = std::exchange(m_code, {});
    for (const InputEvent &key : std::exchange(m_held, {})) {
        if (!wasScan || key.kind == InputEvent::Kind::KeyUp)
            pass(key);
    }
    if (code.size() > kMaxLength)
        qCWarning(logKiosk, "A scan of more than %d characters was dropped.", kMaxLength);
    else if (wasScan)
        m_onScan(unframed(code));
}

} // namespace tactus
