#include <support/fixtures.h>

#include <tactus/tactus.h>
#include <tactus/testing/screenshot.h>

using namespace tactus;

namespace {

using MakeControl = std::function<Selectable &(Node &)>;

template <typename Control, typename... Arguments>
MakeControl control(const char *variant, Arguments... arguments)
{
    return [=](Node &cell) -> Selectable & {
        return cell.add<Control>({.variant = variant}, arguments...);
    };
}

template <typename Control>
MakeControl checked(const char *caption)
{
    return [=](Node &cell) -> Selectable & {
        auto &toggle = cell.add<Control>(caption);
        toggle.setChecked(true);
        return toggle;
    };
}

MakeControl segment(bool isTab)
{
    return [=](Node &cell) -> Selectable & {
        SegmentedControl &all =
            isTab ? cell.add<Tabs>("Hot", "Cold") : cell.add<SegmentedControl>("Hot", "Cold");
        return *all.segment(1);
    };
}

/// Puts a control into a state through its own handlers, so that many can be in it at once.
void enterState(EventSystem &events, Selectable &widget, State state)
{
    PointerEvent mouse;
    mouse.id = pointerIdOf(PointerButton::Left);
    if (state == State::Highlighted)
        events.send(&widget, EventType::Enter, mouse);
    else if (state == State::Pressed)
        events.send(&widget, EventType::Down, mouse);
    else if (state == State::Selected)
        events.send(&widget, EventType::Select, mouse);
    else if (state == State::Disabled)
        widget.setInteractable(false);
}

} // namespace

class StatesTest : public QObject {
    Q_OBJECT

private slots:
    void eachStateLooksAsItsReference_data()
    {
        QTest::addColumn<QString>("theme");
        for (const char *theme : {"light", "dark", "high-contrast"})
            QTest::newRow(theme) << theme;
    }

    /// There is a row for each control, and a column for each state.
    void eachStateLooksAsItsReference()
    {
        QFETCH(const QString, theme);
        const std::vector<MakeControl> controls{control<Button>("", "Button"),
                                                control<Button>("primary", "Primary"),
                                                control<Button>("danger", "Danger"),
                                                control<Button>("plain", "Plain"),
                                                control<Button>("tile", "Tile"),
                                                control<Toggle>("", "Toggle"),
                                                checked<Toggle>("Toggle"),
                                                control<Switch>("", "Off"),
                                                checked<Switch>("On"),
                                                control<CheckBox>("", "Off"),
                                                checked<CheckBox>("On"),
                                                control<RadioButton>("", "Off"),
                                                checked<RadioButton>("On"),
                                                segment(false),
                                                segment(true),
                                                control<Slider>(""),
                                                control<Stepper>(""),
                                                control<HoldButton>("", "Hold"),
                                                control<Dropdown>("", std::vector<Text>{"Milk"}),
                                                control<TextField>("", "Name"),
                                                control<Dial>("")};
        constexpr QSize kCell(190, 68);
        constexpr int kStates = int(State::Disabled) + 1;
        test::Stage stage({kStates * kCell.width(), int(controls.size()) * kCell.height()});
        stage.window().setTheme(Theme::load(theme).value());
        stage.window().setReducedMotion(true);
        stage.events().setHighlights({.selection = true, .hover = true});
        stage.scene().canvas().setKeepsSelection(true);
        for (int row = 0; row < std::ssize(controls); ++row) {
            for (int column = 0; column < kStates; ++column) {
                const QRectF cell(QPoint(column * kCell.width(), row * kCell.height()), kCell);
                Selectable &widget =
                    controls[row](stage.show<Node>({.geometry = cell.adjusted(6, 4, -6, -4)}));
                enterState(stage.events(), widget, State(column));
                QCOMPARE(widget.shownState(), State(column));
            }
        }
        test::expectScreenshot(stage, "references/states-" + theme + ".png");
    }
};

TACTUS_TEST(StatesTest)
#include "states_test.moc"
