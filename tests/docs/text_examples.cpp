#include <tactus/widgets/label.h>
#include <tactus/widgets/rich_text/rich_label.h>

namespace tactus::examples {

void welcomeAGuest(Node &page, const QString &guestName, void (*openPage)(const QString &))
{
    const Markdown welcome("Welcome, **%1**. Please read the [house rules](rules).");
    page.add<RichLabel>(welcome.arg(guestName)).onLink(&page, openPage);
}

void nameALanguage(Node &page)
{
    page.add<Label>("日本語").setTextLanguage("ja");
}

} // namespace tactus::examples
