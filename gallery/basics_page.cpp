#include <gallery/pages.h>

#include <tactus/widgets/button.h>
#include <tactus/widgets/label.h>
#include <tactus/widgets/toggle.h>

using namespace tactus;

namespace gallery {
namespace {

class BasicsPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(Gallery)

public:
    BasicsPage()
    {
        addButtons();
        addToggles();
        addLabels();
    }

private:
    void addButtons()
    {
        auto &row = addRow(addSection([] { return tr("Buttons"); }));
        row.add<Button>({.variant = "primary"}, [] { return tr("Pay"); }).setIcon("payments");
        row.add<Button>([] { return tr("Add a note"); });
        row.add<Button>({.variant = "danger"}, [] { return tr("Void"); });
        row.add<Button>({.variant = "plain"}, [] { return tr("Not now"); });
        row.add<Button>({.accessibleName = [] { return tr("Search"); }}).setIcon("search");
        row.add<Button>([] { return tr("Sold out"); }).setInteractable(false);
    }

    void addToggles()
    {
        auto &row = addRow(addSection([] { return tr("Toggles"); }));
        auto *group = new ToggleGroup(this);
        for (const Text &name : {Text([] { return tr("Coffee"); }), Text([] { return tr("Tea"); }),
                                 Text([] { return tr("Bakery"); })}) {
            auto &chip = row.add<Toggle>({.variant = "chip"}, name);
            chip.setChecked(!group->checkedToggle());
            chip.setToggleGroup(group);
        }
    }

    void addLabels()
    {
        auto &section = addSection([] { return tr("Labels"); });
        const Text sentence = [] {
            return tr("A double espresso with steamed oat milk, finished with a thin layer of "
                      "foam and served in a warm glass.");
        };
        section.add<Label>({.variant = "title"}, [] { return tr("Flat white"); });
        section.add<Label>(sentence);
        section.add<Label>({.variant = "caption", .align = Align::Start, .maxWidth = 360}, sentence)
            .setMaxLines(1);
        section.add<Label>({.variant = "muted"}, "抹茶ラテ · 珍珠奶茶 · قهوة عربية");
    }
};

} // namespace

std::unique_ptr<Page> makeBasicsPage()
{
    return std::make_unique<BasicsPage>();
}

} // namespace gallery
