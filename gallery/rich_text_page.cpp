#include <gallery/pages.h>

#include <tactus/widgets/label.h>
#include <tactus/widgets/pages/toast.h>
#include <tactus/widgets/rich_text/rich_label.h>

using namespace tactus;

namespace gallery {
namespace {

class RichTextPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(Gallery)

public:
    RichTextPage()
    {
        const Markdown rules(
            LAZY(tr("### House rules\n\n"
                    "Breakfast is served **from 7 to 10**, in the *garden room*. The "
                    "[privacy notice](privacy) says what we keep, and the "
                    "[price list](prices) what else we offer.\n\n"
                    "1. Hold your card to the lock.\n"
                    "2. Join the network `GUEST-5G`.\n"
                    "   - It is free.\n"
                    "   - It needs no password.\n\n"
                    "> Please keep the corridors quiet at night.")));
        addSection(LAZY(tr("Markdown")))
            .add<RichLabel>({.align = Align::Start, .maxWidth = 720}, rules)
            .onLink(this, [this](const QString &target) { Toast::show(*this, target); });

        const Markdown welcome(LAZY(tr("Welcome, **%1**.")));
        addSection(LAZY(tr("A user's text stays plain")))
            .add<RichLabel>(welcome.arg("*Guest* [link](there) <b>"));

        auto &forms = addRow(addSection(LAZY(tr("The same characters in three languages"))));
        forms.setGap(Space::Huge);
        for (const char *language : {"zh-CN", "zh-TW", "ja"}) {
            auto &sample = forms.add<Column>(Space::Tiny);
            sample.add<Label>({.variant = "title"}, "直 骨 今 海").setTextLanguage(language);
            sample.add<Label>({.variant = "caption"}, language);
        }
    }
};

} // namespace

std::unique_ptr<Page> makeRichTextPage()
{
    return std::make_unique<RichTextPage>();
}

} // namespace gallery
