#include <gallery/gallery.h>

namespace gallery {

std::span<const PageKind> pageKinds()
{
    static constexpr PageKind kAll[]{
        {"basics", QT_TRANSLATE_NOOP("Gallery", "Basics"), makeBasicsPage},
        {"rich-text", QT_TRANSLATE_NOOP("Gallery", "Rich text"), makeRichTextPage},
        {"controls", QT_TRANSLATE_NOOP("Gallery", "Controls"), makeControlsPage},
        {"instruments", QT_TRANSLATE_NOOP("Gallery", "Instruments"), makeInstrumentsPage},
        {"pictures", QT_TRANSLATE_NOOP("Gallery", "Pictures"), makePicturesPage},
        {"scrolling", QT_TRANSLATE_NOOP("Gallery", "Scrolling"), makeScrollingPage},
        {"lists", QT_TRANSLATE_NOOP("Gallery", "Lists"), makeListsPage},
        {"dialogs", QT_TRANSLATE_NOOP("Gallery", "Pages"), makeDialogsPage},
        {"text-entry", QT_TRANSLATE_NOOP("Gallery", "Text entry"), makeTextEntryPage},
        {"forms", QT_TRANSLATE_NOOP("Gallery", "Forms"), makeFormsPage},
        {"trends", QT_TRANSLATE_NOOP("Gallery", "Trends"), makeTrendsPage},
    };
    return kAll;
}

QStringList pageNames()
{
    QStringList names;
    for (const PageKind &kind : pageKinds())
        names.append(kind.name);
    return names;
}

std::unique_ptr<Page> makePage(const QString &name)
{
    const qsizetype index = pageNames().indexOf(name);
    return index < 0 ? nullptr : pageKinds()[index].make();
}

} // namespace gallery
