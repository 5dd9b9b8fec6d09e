#include <gallery/pages.h>

#include <tactus/widgets/label.h>
#include <tactus/widgets/pages/dropdown.h>
#include <tactus/widgets/pages/page_stack.h>
#include <tactus/widgets/pages/sheet.h>
#include <tactus/widgets/pages/toast.h>
#include <tactus/widgets/toggle.h>

using namespace tactus;

namespace gallery {
namespace {

class DialogsPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(Gallery)

public:
    DialogsPage()
    {
        addOpeners();
        addDropdowns();
        addStep(addSection(LAZY(tr("Pages"))).add<PageStack>());
    }

private:
    void addOpeners()
    {
        auto &row = addRow(addSection(LAZY(tr("Dialogs, sheets and toasts"))));
        const auto addOpener = [&](const QString &name, const Text &text, auto open) {
            row.add<Button>({.name = name}, text).onClick(this, open);
        };
        addOpener("question", LAZY(tr("Question")), [this] { askToVoid(); });
        addOpener("long", LAZY(tr("Long text")), [this] { showTerms(); });
        addOpener("bottom", LAZY(tr("Sheet")), [this] { offerMilk(Sheet::Edge::Bottom); });
        addOpener("side", LAZY(tr("Side sheet")), [this] { offerMilk(Sheet::Edge::End); });
        addOpener("toast", LAZY(tr("Toast")),
                  [this] { Toast::show(*this, LAZY(tr("Receipt sent"))); });
        addOpener("error", LAZY(tr("Error")), [this] {
            Toast::show(*this, LAZY(tr("The printer is out of paper")), Toast::Kind::Error);
        });
    }

    void askToVoid()
    {
        const auto report = [this] {
            Toast::show(*this, LAZY(tr("Sale voided")), Toast::Kind::Success);
        };
        Dialog::ask(*this, LAZY(tr("Void this sale?")),
                    LAZY(tr("All three items will be taken off the ticket.")),
                    {{LAZY(tr("Keep"))}, {LAZY(tr("Void")), report, "danger"}});
    }

    void showTerms()
    {
        Dialog::tell(*this, LAZY(tr("Allergens")), [] {
            const QString paragraph = tr("Our food is made in a kitchen that handles nuts, milk, "
                                         "eggs and gluten. Please ask us before you order.");
            return QStringList(8, paragraph).join("\n\n");
        });
    }

    void offerMilk(Sheet::Edge edge)
    {
        auto &sheet = Sheet::open(*this, LAZY(tr("Flat white")), edge);
        sheet.content().add<Label>({.variant = "muted"}, LAZY(tr("Choose your milk.")));
        auto &row = addRow(sheet.content());
        auto *group = new ToggleGroup(&sheet);
        for (const Text &name : milks())
            row.add<Toggle>({.variant = "chip"}, name).setToggleGroup(group);
        sheet.addAnswer({.text = LAZY(tr("Add to order")), .variant = "primary"});
    }

    static std::vector<Text> milks()
    {
        return {LAZY(tr("Whole milk")), LAZY(tr("Oat milk")), LAZY(tr("Soya milk"))};
    }

    void addDropdowns()
    {
        auto &row = addRow(addSection(LAZY(tr("Dropdowns"))));
        row.add<Dropdown>({.name = "milk", .accessibleName = LAZY(tr("Milk"))}, milks());

        std::vector<Text> tables;
        for (int number = 1; number <= 40; ++number)
            tables.emplace_back([number] { return tr("Table %1").arg(number); });
        auto &table = row.add<Dropdown>({.name = "table"}, tables);
        table.setPlaceholder(LAZY(tr("Choose a table")));
        table.setCurrentIndex(Dropdown::kNone);

        row.add<Dropdown>(milks()).setInteractable(false);
    }

    static void addStep(PageStack &stack)
    {
        const int step = stack.depth() + 1;
        auto &page = stack.push<Row>();
        page.setVariant("well");
        page.add<Label>({.variant = "strong", .grow = 1},
                        [step] { return tr("Step %1").arg(step); });
        page.add<Button>(LAZY(tr("Back")))
            .onClick(&stack, &PageStack::pop)
            .setInteractable(step > 1);
        page.add<Button>({.name = "next", .variant = "primary"}, LAZY(tr("Next")))
            .onClick(&stack, [&stack] { addStep(stack); });
    }
};

} // namespace

std::unique_ptr<Page> makeDialogsPage()
{
    return std::make_unique<DialogsPage>();
}

} // namespace gallery
