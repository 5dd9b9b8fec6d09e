#include <tactus/widgets/label.h>
#include <tactus/widgets/text_entry/money_pad.h>
#include <tactus/widgets/text_entry/on_screen_keyboard.h>
#include <tactus/widgets/text_entry/text_area.h>

#include <QInputMethodEvent>

namespace text_entry_examples {

using namespace tactus;

void addSignIn(Node &form)
{
    auto &email = form.add<TextField>("E-mail", TextField::Purpose::Email);
    auto &password = form.add<TextField>("Password", TextField::Purpose::Password);
    email.setIcon("mail");
    email.setMaxLength(80);
    QObject::connect(&email, &TextField::submitted, &password, &TextField::startEditing);
}

void addContact(Node &form)
{
    form.add<TextField>("Phone").setMask("(999) 999-9999");
    form.add<TextField>("Postcode").setMask(">Aa9n 9AA");

    auto &wishes = form.add<TextArea>("Anything else?");
    wishes.setMaxLines(8);
    wishes.setMaxLength(500);
}

bool sendKey(int key);
void sendText(const QString &text);

class Terminal : public Clickable, private KeyHandler {
public:
    Terminal() : Clickable("button", "Tap to type"), KeyHandler(this) { }

private:
    void activate() override { OnScreenKeyboard::of(*scene()).openFor(*this); }
    void onKey(KeyEvent &event) override { event.used = sendKey(event.key); }
    bool event(QEvent *event) override
    {
        if (event->type() == QEvent::InputMethodQuery)
            static_cast<QInputMethodQueryEvent *>(event)->setValue(Qt::ImEnabled, true);
        else if (event->type() == QEvent::InputMethod)
            sendText(static_cast<QInputMethodEvent *>(event)->commitString());
        return Clickable::event(event);
    }
};

void useGreek(Scene &scene)
{
    QString error;
    if (const auto greek = KeyboardLayout::load("greek.json", &error))
        OnScreenKeyboard::of(scene).setLayouts({*greek, *KeyboardLayout::load("english")});
    else
        qWarning().noquote() << error;
}

void addCash(Node &page, Label &shortfall, qint64 total)
{
    auto &cash = page.add<MoneyPad>("€", 2);
    QObject::connect(&cash, &MoneyPad::amountChanged, &shortfall,
                     [&shortfall, total](qint64 cents) { shortfall.setVisible(cents < total); });
}

} // namespace text_entry_examples
