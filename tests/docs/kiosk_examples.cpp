#include <tactus/kiosk/visit.h>
#include <tactus/testing/stage.h>
#include <tactus/widgets/pages/toast.h>

namespace kiosk_examples {

using namespace tactus;

struct CardReader {
    virtual ~CardReader() = default;
    virtual void charge(std::function<void(bool)> onResult) = 0;
};

void pay(Visit &visit, Node &page, CardReader &reader)
{
    reader.charge(visit.bind([&page, hold = visit.hold(2min)](bool isPaid) {
        Toast::show(page, isPaid ? "Thank you" : "The card was declined");
    }));
}

void underTest(const Visit::Builder &attract, const Visit::Builder &screens)
{
    test::Stage stage;
    Terminal terminal(stage.window(), {.idleTime = 30s});
    const Visit visit(terminal, {attract, screens});
}

} // namespace kiosk_examples
