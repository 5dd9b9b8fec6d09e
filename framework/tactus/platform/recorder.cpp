#include <tactus/platform/recorder.h>

#include <tactus/core/logging.h>
#include <tactus/platform/window.h>
#include <tactus/scene/secret_entry.h>

namespace tactus {
namespace {

bool isFromMouse(const InputEvent &event)
{
    return event.kind >= InputEvent::Kind::MouseDown && event.kind <= InputEvent::Kind::Wheel;
}

bool beginsPress(const InputEvent &event)
{
    using enum InputEvent::Kind;
    return event.kind == TouchDown || event.kind == MouseDown
        || (event.kind == KeyDown && !event.isRepeat);
}

bool endsPress(const InputEvent &event)
{
    using enum InputEvent::Kind;
    return event.kind == TouchUp || event.kind == MouseUp || event.kind == KeyUp;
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

bool Recorder::start(const QString &path, QString *error)
{
    m_file.close();
    m_file.setFileName(path);
    if (!m_file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered,
                     QFile::ReadOwner | QFile::WriteOwner)
        || m_file.write(Recording::versionLine()) < 0) {
        if (error)
            *error = path + ": " + m_file.errorString();
        m_file.close();
        return false;
    }
    m_presses.clear();
    m_startTime = m_window.clock().now();
    m_lastTime.reset();
    m_endsInSecret = false;
    m_window.addFilterFirst(*this);
    return true;
}

void Recorder::filter(const InputEvent &event)
{
    if (isRecording()) {
        if (!m_lastTime) {
            // Not sooner: a full-screen window has its size only once it shows.
            write(Recording::lineFor(m_window.size()));
            m_lastTime = event.time - (m_window.clock().now() - m_startTime);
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
        // The rest of a press that was hidden, or that began before the recording.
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

void Recorder::hide(const InputEvent &event)
{
    m_hidesMouse = true;
    if (!std::exchange(m_endsInSecret, true)) {
        // What is held ends here, or its lines would tell the time between the hidden ones.
        for (const Press &press : std::exchange(m_presses, {})) {
            using enum InputEvent::Kind;
            InputEvent end = press.event;
            end.kind = end.isTouch() ? TouchCancel : end.isKey() ? KeyUp : MouseMove;
            end.heldButtons = {};
            end.time = event.time;
            writeEvent(end);
        }
        writeStep({.isSecret = true}, event.time);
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
