#include <gallery/gallery.h>

namespace gallery {

std::span<const PageKind> pageKinds()
{
    static constexpr PageKind kAll[]{
        {"basics", QT_TRANSLATE_NOOP("Gallery", "Basics"), makeBasicsPage},
        {"controls", QT_TRANSLATE_NOOP("Gallery", "Controls"), makeControlsPage},
        {"text-entry", QT_TRANSLATE_NOOP("Gallery", "Text entry"), makeTextEntryPage},
        {"forms", QT_TRANSLATE_NOOP("Gallery", "Forms"), makeFormsPage},
        {"scrolling", QT_TRANSLATE_NOOP("Gallery", "Scrolling"), makeScrollingPage},
        {"lists", QT_TRANSLATE_NOOP("Gallery", "Lists"), makeListsPage},
        {"dialogs", QT_TRANSLATE_NOOP("Gallery", "Pages"), makeDialogsPage},
        {"rich-text", QT_TRANSLATE_NOOP("Gallery", "Rich text"), makeRichTextPage},
        {"pictures", QT_TRANSLATE_NOOP("Gallery", "Pictures"), makePicturesPage},
        {"instruments", QT_TRANSLATE_NOOP("Gallery", "Instruments"), makeInstrumentsPage},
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
