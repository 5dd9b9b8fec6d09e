#pragma once

#include <tactus/core/export.h>
#include <tactus/kiosk/pin_check.h>
#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/label.h>
#include <tactus/widgets/text_entry/pin_pad.h>

namespace tactus {

/// A page that asks for the staff PIN. After too many wrong attempts, it counts down the lockout.
class TACTUS_EXPORT LockPage : public Column {
    Q_OBJECT
public:
    /// `check` must outlive the page. If you give a `cancelCaption`, the page has a button that
    /// emits `cancelled`.
    explicit LockPage(PinCheck &check, const Text &cancelCaption = {});

    /// Sets the text that is shown while no PIN exists. It should explain how to set one.
    void setHelp(const Text &help);

signals:
    /// Emitted when a PIN that was entered on this page is accepted, if the page is still showing.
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
    Button *m_leave = nullptr;
};

} // namespace tactus
