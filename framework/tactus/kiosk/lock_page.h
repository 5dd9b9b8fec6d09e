#pragma once

#include <tactus/core/export.h>
#include <tactus/kiosk/pin_check.h>
#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/label.h>
#include <tactus/widgets/text_entry/pin_pad.h>

namespace tactus {

/// Asks for the staff's PIN, and counts down the wait after too many wrong ones.
class TACTUS_EXPORT LockPage : public Column {
    Q_OBJECT
public:
    /// `check` has to outlive it. With a `cancelCaption`, it has a button that emits cancelled().
    explicit LockPage(PinCheck &check, const Text &cancelCaption = {});

    /// Shown while there is no PIN, to say how one is set in your application.
    void setHelp(const Text &help);

signals:
    /// Only for a PIN that was entered here, and while the page still shows.
    void unlocked();
    void cancelled();

private:
    enum class Attempt : quint8 { None, Checking, Wrong };

    void adaptTo(QSizeF room) override;
    void onActivated() override;
    void submit(const QString &pin);
    void takeAnswer(bool isAccepted);
    void refresh();

    PinCheck &m_check;
    Text m_help;
    Attempt m_attempt = Attempt::None;
    Timer m_countdown = makeTimer();

    Column &m_page;
    Row &m_card;
    Column &m_words;
    PinPad &m_pad;
    Label *m_message = nullptr;
    Button *m_checkAgain = nullptr;
};

} // namespace tactus
