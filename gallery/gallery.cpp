#include <gallery/gallery.h>

namespace gallery {
namespace {

const std::map<QString, std::unique_ptr<Page> (*)()> &makers()
{
    static const std::map<QString, std::unique_ptr<Page> (*)()> all{
        {"basics", makeBasicsPage},
        {"controls", makeControlsPage},
        {"scrolling", makeScrollingPage},
        {"dialogs", makeDialogsPage},
        {"text-entry", makeTextEntryPage}};
    return all;
}

} // namespace

QStringList pageNames()
{
    QStringList names;
    for (const auto &[name, make] : makers())
        names.append(name);
    return names;
}

std::unique_ptr<Page> makePage(const QString &name)
{
    return makers().contains(name) ? makers().at(name)() : nullptr;
}

} // namespace gallery
