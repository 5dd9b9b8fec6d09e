#include <gallery/pages.h>

#include <tactus/layout/grid.h>
#include <tactus/widgets/text_entry/money_pad.h>
#include <tactus/widgets/text_entry/number_pad.h>
#include <tactus/widgets/text_entry/pin_pad.h>
#include <tactus/widgets/text_entry/text_field.h>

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
        grid.add<TextField>(
                {.name = "phone"}, [] { return tr("Phone"); }, Number)
            .setIcon("call");
        grid.add<TextField>([] { return tr("Voucher code"); }).setInteractable(false);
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
