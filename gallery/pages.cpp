#include <gallery/pages.h>

#include <tactus/widgets/label.h>

using namespace tactus;

namespace gallery {

Page::Page()
{
    setPadding(Space::Large);
}

Column &Page::addSection(const Text &title)
{
    auto &card = add<Column>({.variant = "card"});
    card.add<Label>({.variant = "heading"}, title);
    return card;
}

Row &Page::addRow(Node &section)
{
    auto &row = section.add<Row>();
    row.setWraps(true);
    return row;
}

} // namespace gallery
