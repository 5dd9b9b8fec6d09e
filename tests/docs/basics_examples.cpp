#include <tactus/events/event_trigger.h>
#include <tactus/layout/grid.h>
#include <tactus/layout/linear_layout.h>
#include <tactus/platform/window.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/controls/badge.h>
#include <tactus/widgets/label.h>
#include <tactus/widgets/scrolling/scroll_view.h>

namespace basics_examples {

using namespace tactus;

void makeDraggable(Node &card)
{
    EventTrigger::of(card).on<EventType::Drag>([&card](PointerEvent &event) {
        card.setGeometry(card.geometry().translated(event.delta));
    });
}

void layOut(Window &window)
{
    auto &page = window.add<Row>({.variant = "page"}, Space::Large);
    auto &shelf = page.add<ScrollView>({.grow = 2});
    auto &tiles = shelf.setContent<Grid>(GridSpec{.minCell = {180, 140}});
    tiles.add<Button>("Espresso");

    auto &ticket = page.add<Column>({.variant = "card", .grow = 1, .minWidth = 60_mm});
    ticket.add<Label>({.variant = "total"}, "2.40");
    ticket.add<Badge>({.anchors = Anchors::at(Qt::AlignTop | Qt::AlignLeft)}, "1");
}

QSizeF measureName(const QString &name)
{
    const Font font({.size = 20, .weight = 600, .tabularDigits = true});
    const TextLayout layout(name, font, {.maxWidth = 212, .maxLines = 2});
    return layout.size();
}

void brand(Window &window)
{
    window.watchTheme("brand.json");
    window.add<Button>({.variant = "pay"}, "Pay");
}

class Pipe : public Node {
    void paint(Painter &painter) const override
    {
        const StyleSheet &sheet = styleSheet();
        painter.line(rect().topLeft(), rect().topRight(),
                     {sheet.color("heat"), sheet.length("pipeWidth")});
    }
};

} // namespace basics_examples
