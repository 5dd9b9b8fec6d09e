#include <gallery/gallery.h>

namespace gallery {

std::unique_ptr<Page> makePage(const QString &name)
{
    static const std::map<QString, std::unique_ptr<Page> (*)()> pages{
        {"basics", makeBasicsPage},
        {"controls", makeControlsPage},
        {"scrolling", makeScrollingPage},
        {"dialogs", makeDialogsPage},
        {"text-entry", makeTextEntryPage}};
    return pages.contains(name) ? pages.at(name)() : nullptr;
}

} // namespace gallery
