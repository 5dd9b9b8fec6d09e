#include <tactus/widgets/label.h>
#include <tactus/widgets/pages/dropdown.h>
#include <tactus/widgets/pages/page_stack.h>
#include <tactus/widgets/pages/sheet.h>
#include <tactus/widgets/pages/toast.h>

namespace tactus::examples {

void changePages(Node &screen)
{
    auto &pages = screen.add<PageStack>();
    auto &menu = pages.push<Column>();
    menu.add<Button>("Basket").onClick(&pages, [&pages] {
        auto &basket = pages.push<Column>();
        basket.add<Button>("Back").onClick(&pages, &PageStack::pop);
    });
}

void askAndTell(Node &page, const std::function<void()> &voidSale)
{
    Dialog::ask(page, "Void this sale?", "The ticket will be emptied.",
                {{"Keep"}, {"Void", voidSale, "danger"}});
    Dialog::tell(page, "Card declined", "Please try another card.");

    auto &sheet = Sheet::open(page, "Flat white", Sheet::Edge::Bottom);
    auto &milk = sheet.content().add<Dropdown>(std::vector<Text>{"Whole milk", "Oat milk"});
    sheet.addAnswer({"Add", [&] { Toast::show(page, milk.currentText()); }, "primary"});
}

} // namespace tactus::examples
