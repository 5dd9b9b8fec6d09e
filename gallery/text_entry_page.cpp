#include <gallery/pages.h>

#include <tactus/layout/grid.h>
#include <tactus/widgets/pages/dropdown.h>
#include <tactus/widgets/text_entry/money_pad.h>
#include <tactus/widgets/text_entry/number_pad.h>
#include <tactus/widgets/text_entry/on_screen_keyboard.h>
#include <tactus/widgets/text_entry/pin_pad.h>
#include <tactus/widgets/text_entry/text_area.h>

#include <QRegularExpressionValidator>

using namespace tactus;

namespace gallery {
namespace {

class TextEntryPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(Gallery)

public:
    TextEntryPage()
    {
        addFields();
        addNotes();
        addPads();
    }

private:
    void addFields()
    {
        using enum TextField::Purpose;
        auto &grid =
            addSection([] { return tr("Text fields"); }).add<Grid>(GridSpec{.minCell = {300, 0}});
        grid.add<TextField>({.name = "search"}, [] { return tr("Search"); }).setIcon("search");
        grid.add<TextField>([] { return tr("Your name"); }).setText("Zoë · زينب");

        auto &email = grid.add<TextField>(
            {.name = "email"}, [] { return tr("E-mail"); }, Email);
        email.setIcon("mail");
        email.setValidator(
            new QRegularExpressionValidator(QRegularExpression(R"([^@ ]+@[^@ ]+\.\w+)"), &email));
        email.setText("zoe@example");
        email.setInvalid(true);

        auto &password = grid.add<TextField>([] { return tr("Password"); }, Password);
        password.setIcon("lock");
        password.setText("espresso");
        password.setCanShowPassword(true);
        auto &phone = grid.add<TextField>({.name = "phone"}, [] { return tr("Phone"); });
        phone.setIcon("call");
        phone.setMask("(999) 999-9999");
        grid.add<TextField>([] { return tr("Voucher code"); }).setInteractable(false);
    }

    void addNotes()
    {
        auto &grid = addSection([] {
                         return tr("Several lines, in any language");
                     }).add<Grid>(GridSpec{.minCell = {400, 0}});
        grid.add<TextArea>({.name = "notes"}, [] { return tr("Notes"); })
            .setText("A quiet room, please.\nΚαλημέρα · Добрый день");

        QList<KeyboardLayout> layouts;
        std::vector<Text> names;
        for (const char *name : {"english", "german", "french", "spanish", "italian", "portuguese",
                                 "turkish", "russian", "greek", "hebrew", "arabic", "chinese"}) {
            if (const auto layout = KeyboardLayout::load(name)) {
                layouts.append(*layout);
                names.emplace_back(layout->name);
            }
        }
        auto &choice = grid.add<Column>().add<Dropdown>(
            {.name = "layout", .accessibleName = [] { return tr("Keyboard layout"); }}, names);
        choice.setCurrentIndex(-1);
        choice.setPlaceholder([] { return tr("Keyboard layout"); });
        connect(&choice, &Dropdown::chosen, this, [this, layouts](int index) {
            OnScreenKeyboard::of(*scene()).setLayouts(layouts.sliced(index) + layouts.first(index));
        });
    }

    void addPads()
    {
        auto &row = addRow(addSection([] { return tr("Number, money and PIN pads"); }));
        row.setGap(Space::Huge);
        row.add<NumberPad>({.accessibleName = [] { return tr("Weight"); }}, 3).setText("0.25");
        row.add<MoneyPad>({.accessibleName = [] { return tr("Cash"); }}, "€").setAmount(1250);
        row.add<PinPad>();
    }
};

} // namespace

std::unique_ptr<Page> makeTextEntryPage()
{
    return std::make_unique<TextEntryPage>();
}

} // namespace gallery
