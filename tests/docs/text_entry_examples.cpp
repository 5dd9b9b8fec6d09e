#include <tactus/widgets/label.h>
#include <tactus/widgets/text_entry/money_pad.h>
#include <tactus/widgets/text_entry/on_screen_keyboard.h>
#include <tactus/widgets/text_entry/text_field.h>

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
