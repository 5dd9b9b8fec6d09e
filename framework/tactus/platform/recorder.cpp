#include <tactus/platform/recorder.h>

#include <tactus/core/error.h>
#include <tactus/core/logging.h>
#include <tactus/platform/window.h>
#include <tactus/scene/secret_entry.h>

namespace tactus {
namespace {

/// A secret's line is delayed by this much, so that a replay reaches it only after the screen has
/// started to ask for the secret.
constexpr Duration kSecretMargin = 200ms;

bool isFromMouse(const InputEvent &event)
{
    return event.kind >= InputEvent::Kind::MouseDown && event.kind <= InputEvent::Kind::Wheel;
}

bool beginsPress(const InputEvent &event)
{
    return event.isPress() || (event.kind == InputEvent::Kind::KeyDown && !event.isRepeat);
}

bool endsPress(const InputEvent &event)
{
    return event.isRelease() || event.kind == InputEvent::Kind::KeyUp;
}

bool isOfPress(const InputEvent &event, const InputEvent &press)
{
    if (event.kind == InputEvent::Kind::FocusLost)
        return true;
    if (event.device != press.device)
        return false;
    if (press.isTouch())
        return event.kind == InputEvent::Kind::TouchCancel
            || (event.isTouch() && event.contact == press.contact);
    if (press.isKey())
        return event.isKey()
            && (press.scanCode ? event.scanCode == press.scanCode : event.key == press.key);
    return isFromMouse(event)
        && (event.button == press.button || !(beginsPress(event) || endsPress(event)));
}

} // namespace

Recorder::Recorder(Window &window) : m_window(window)
{
    QObject::connect(&window, &Window::framePainted, &m_frameWatch, [this] { noteSecret(); });
}

bool Recorder::start(const QString &path, QString *error)
{
    m_file.close();
    m_file.setFileName(path);
    if (!m_file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered,
                     QFile::ReadOwner | QFile::WriteOwner)
        || m_file.write(Recording::versionLine()) < 0) {
        detail::setError(error, path + ": " + m_file.errorString());
        m_file.close();
        return false;
    }
    m_presses.clear();
    m_clockAtLastLine = m_window.clock().now();
    m_lastTime.reset();
    m_endsInSecret = false;
    m_window.addFilterFirst(*this);
    return true;
}

void Recorder::filter(const InputEvent &event)
{
    if (isRecording()) {
        if (!m_lastTime) {
            // The size is written with the first event, and not in start(), because a full-screen
            // window has its size only once it is shown.
            write(Recording::lineFor(m_window.size()));
            m_lastTime = event.time - (m_window.clock().now() - m_clockAtLastLine);
        }
        record(event);
    }
    pass(event);
}

void Recorder::record(const InputEvent &event)
{
    using enum InputEvent::Kind;
    const auto belongs = [&](const Press &press) { return isOfPress(event, press.event); };
    const auto press = std::ranges::find_if(m_presses, belongs);
    const bool continuesPress = press != m_presses.end() && !beginsPress(event);
    if (!continuesPress && isEnteringSecret(m_window.scene()))
        return hide(event);

    const bool cancels = event.kind == TouchCancel || event.kind == FocusLost;
    const bool standsAlone = isFromMouse(event) ? !m_hidesMouse && !endsPress(event) : cancels;
    if (!continuesPress && !beginsPress(event) && !standsAlone) {
        // This event belongs to a press that was hidden, or that began before the recording did, so
        // it is left out.
        if (m_endsInSecret)
            m_lastTime = event.time;
        return;
    }

    InputEvent written = event;
    written.contact = press != m_presses.end() ? press->contact : lowestFreeContact();
    if (beginsPress(event) || endsPress(event) || cancels)
        std::erase_if(m_presses, belongs);
    if (beginsPress(event))
        m_presses.push_back({event, event.isTouch() ? written.contact : -1});
    m_hidesMouse &= event.kind != MouseDown;
    m_endsInSecret = false;
    writeEvent(written);
}

void Recorder::noteSecret()
{
    if (!isRecording() || !isEnteringSecret(m_window.scene()))
        m_secretSince.reset();
    else if (!m_secretSince)
        m_secretSince = m_window.clock().now();
}

void Recorder::hide(const InputEvent &event)
{
    m_hidesMouse = true;
    if (!std::exchange(m_endsInSecret, true)) {
        // The line is timed from when the screen asked for the secret. The time until the first key
        // would be a hint at which key it was.
        const Duration untilAsked = m_secretSince.value_or(Duration()) - m_clockAtLastLine;
        const Duration time =
            m_lastTime.value_or(event.time) + std::max(untilAsked, Duration()) + kSecretMargin;
        // Every press that is still held is ended here. Otherwise its later lines would reveal the
        // timing of the hidden input.
        for (const Press &press : std::exchange(m_presses, {})) {
            using enum InputEvent::Kind;
            InputEvent end = press.event;
            end.kind = end.isTouch() ? TouchCancel : end.isKey() ? KeyUp : MouseMove;
            end.heldButtons = {};
            end.time = time;
            writeEvent(end);
        }
        writeStep({.isSecret = true}, time);
    }
    m_lastTime = event.time;
}

int Recorder::lowestFreeContact() const
{
    int contact = 0;
    while (std::ranges::count(m_presses, contact, &Press::contact) > 0)
        ++contact;
    return contact;
}

void Recorder::writeEvent(InputEvent event)
{
    if (event.device != 0) {
        if (std::ranges::count(m_devices, event.device) == 0)
            m_devices.push_back(event.device);
        event.device = int(std::ranges::find(m_devices, event.device) - m_devices.begin()) + 1;
    }
    writeStep({.event = event}, event.time);
}

void Recorder::writeStep(Recording::Step step, Duration time)
{
    step.delay = time - m_lastTime.value_or(time);
    m_lastTime = time;
    m_clockAtLastLine = m_window.clock().now();
    write(Recording::lineFor(step));
}

void Recorder::write(const QByteArray &line)
{
    if (!isRecording())
        return;
    const qint64 whole = m_file.pos();
    const bool fits = whole + line.size() <= Recording::kMaxBytes;
    if (fits && m_file.write(line) == line.size())
        return;
    qCWarning(logGeneral, "%s: recording stopped: %s", qPrintable(m_file.fileName()),
              fits ? qPrintable(m_file.errorString()) : "the file is at its size limit");
    m_file.resize(whole);
    m_file.close();
}

} // namespace tactus
