// The code of docs/maps.md.
#include <tactus/events/event_trigger.h>
#include <tactus/events/item_raycaster.h>
#include <tactus/platform/window.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/image.h>
#include <tactus/widgets/scrolling/zoom_view.h>

using namespace tactus;

void addSitePlan(Node &page)
{
    auto &view = page.add<ZoomView>({.grow = 1});
    view.content().add<Image>({.width = 1600, .height = 1200}, "site-plan.png");
    page.add<Button>("Closer").onClick(&view, &ZoomView::zoomIn);
}

void splitCourt(Window &window, Node &court, void (*book)(int half))
{
    const auto halfAt = [&court](QPointF local) {
        return int(local.x() > court.rect().center().x());
    };
    window.events().addRaycaster(*new ItemRaycaster(court, halfAt));
    EventTrigger::of(court).on<EventType::Click>(
        [book](PointerEvent &event) { book(event.hit.item); });
}
