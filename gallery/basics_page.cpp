#include <gallery/pages.h>

#include <tactus/widgets/button.h>
#include <tactus/widgets/label.h>
#include <tactus/widgets/toggle.h>

using namespace tactus;

namespace gallery {
namespace {

/// A button that always paints one given state, so that all states can be shown side by side.
class FrozenButton : public Button {
public:
    FrozenButton(Text caption, State state) : Button(std::move(caption)), m_state(state)
    {
        setInteractable(state != State::Disabled);
    }

private:
    void paint(Painter &painter) const override
    {
        const Style &frozen = style(face(), {m_state});
        painter.box(rect(), frozen);
        paintCaption(painter, rect(), frozen);
        if (m_state == State::Selected)
            paintFocusRing(painter);
    }

    State m_state;
};

/// A button that is styled by the gallery's own theme file, whichever theme the window has.
class FillSample : public Button {
public:
    FillSample(Text caption, Part sample) : Button(std::move(caption)), m_sample(sample) { }

private:
    void onContextChanged() override
    {
        static const Theme theme = Theme::load(":/gallery/fills/fills.json").value();
        Environment environment = styleSheet().environment();
        environment.theme = theme;
        m_sheet.emplace(environment);
        setMinWidth(m_sheet->length("sampleWidth"));
        Button::onContextChanged();
    }

    QSizeF measure(qreal maxWidth) const override
    {
        return m_sheet ? m_sheet->style(m_sample).sizeFor(text(), maxWidth) : QSizeF(0, 0);
    }

    void paint(Painter &painter) const override
    {
        const Style &sample = m_sheet->style(m_sample, {}, {shownState()});
        painter.box(rect(), sample);
        painter.text(rect(), text(), sample.text);
    }

    Part m_sample;
    std::optional<StyleSheet> m_sheet;
};

class BasicsPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(Gallery)

public:
    BasicsPage()
    {
        addButtons();
        addStates();
        addToggles();
        addFills();
        addLabels();
    }

private:
    void addButtons()
    {
        auto &row = addRow(addSection(LAZY(tr("Buttons"))));
        row.add<Button>({.variant = "primary"}, LAZY(tr("Pay"))).setIcon("payments");
        row.add<Button>(LAZY(tr("Add a note")));
        row.add<Button>({.variant = "danger"}, LAZY(tr("Void")));
        row.add<Button>({.variant = "plain"}, LAZY(tr("Not now")));
        row.add<Button>({.accessibleName = LAZY(tr("Search"))}).setIcon("search");
        row.add<Button>(LAZY(tr("Sold out"))).setInteractable(false);
    }

    void addStates()
    {
        auto &section = addSection(LAZY(tr("States")));
        const std::array<Text, 5> names{LAZY(tr("Normal")), LAZY(tr("Highlighted")),
                                        LAZY(tr("Pressed")), LAZY(tr("Selected")),
                                        LAZY(tr("Disabled"))};
        for (const char *variant : {"", "primary"}) {
            auto &row = addRow(section);
            for (size_t state = 0; state < names.size(); ++state)
                row.add<FrozenButton>({.variant = variant}, names[state], State(state));
        }
    }

    void addToggles()
    {
        auto &row = addRow(addSection(LAZY(tr("Toggles"))));
        auto *group = new ToggleGroup(this);
        for (const Text &name :
             {Text(LAZY(tr("Coffee"))), Text(LAZY(tr("Tea"))), Text(LAZY(tr("Bakery")))}) {
            auto &chip = row.add<Toggle>({.variant = "chip"}, name);
            chip.setChecked(!group->checkedToggle());
            chip.setToggleGroup(group);
        }
    }

    void addFills()
    {
        auto &row = addRow(addSection(LAZY(tr("Gradients and pictures"))));
        row.add<FillSample>(LAZY(tr("Linear")), "sample/linear");
        row.add<FillSample>(LAZY(tr("Radial")), "sample/radial");
        row.add<FillSample>(LAZY(tr("Nine slices")), "sample/sliced");
        row.add<FillSample>(LAZY(tr("The same picture, stretched")), "sample/sliced");
    }

    void addLabels()
    {
        auto &section = addSection(LAZY(tr("Labels")));
        const Text sentence =
            LAZY(tr("A double espresso with steamed oat milk, finished with a thin layer of "
                    "foam and served in a warm glass."));
        section.add<Label>({.variant = "title"}, LAZY(tr("Flat white")));
        section.add<Label>(sentence);
        section.add<Label>({.variant = "caption", .align = Align::Start, .maxWidth = 360}, sentence)
            .setMaxLines(1);
        section.add<Label>({.variant = "muted"}, "抹茶ラテ · 珍珠奶茶 · قهوة عربية");
    }
};

} // namespace

std::unique_ptr<Page> makeBasicsPage()
{
    return std::make_unique<BasicsPage>();
}

} // namespace gallery
