#include "failures.h"

#include <tactus/testing/audit.h>
#include <tactus/widgets/controls/check_box.h>
#include <tactus/widgets/label.h>
#include <tactus/widgets/pages/dialog.h>
#include <tactus/widgets/scrolling/scroll_view.h>

using namespace tactus;
using namespace suite;

namespace {

class Lettering : public Node {
public:
    explicit Lettering(QRgb color) : m_color(color) { }

private:
    void paint(Painter &painter) const override
    {
        painter.text(rect(), "Total", TextStyle{.font = Font(), .color = m_color});
    }

    QRgb m_color;
};

/// A check box whose mark has a colour of its own.
class Tick : public Selectable {
public:
    explicit Tick(QRgb color) : m_color(color) { }

private:
    void paint(Painter &painter) const override
    {
        painter.box({0, 0, 24, 24}, BoxStyle{.border = m_color, .borderWidth = 2});
        painter.text({40, 0, 100, 24}, "Milk", TextStyle());
    }
    Semantics describe() const override { return {QAccessible::CheckBox, "Milk"}; }

    QRgb m_color;
};

} // namespace

class AuditTest : public QObject {
    Q_OBJECT

    using Kind = test::Defect::Kind;

    /// The message of the only defect, if that is of this kind.
    static QString only(test::Stage &stage, Kind kind, const test::AuditRules &rules = {})
    {
        const std::vector<test::Defect> defects = test::audit(stage, rules);
        if (defects.size() == 1 && defects.front().kind == kind)
            return defects.front().message;
        return QString("%1 defects, or another kind").arg(defects.size());
    }

private slots:
    void aTargetIsMeasuredInMillimetresWithItsPadding()
    {
        test::Stage stage;
        auto &button = stage.show<Button>(at(20, 20, 120, 38), "Pay");
        VERIFY_CONTAINS(only(stage, Kind::SmallTarget), "31.7 x 10 mm, and needs 12");
        button.setHitPadding({0, 5, 0, 5});
        test::expectAccessible(stage);
        stage.setDotsPerInch(150);
        VERIFY_CONTAINS(only(stage, Kind::SmallTarget), "x 8.1 mm");
    }

    void textIsJudgedAgainstWhatLiesBeneathIt()
    {
        test::Stage stage;
        auto &ground = stage.show<Swatch>(at(0, 0, 200, 100), 0xffffffff);
        auto &grey = ground.add<Lettering>(0xff777777);
        VERIFY_CONTAINS(only(stage, Kind::TextContrast), "\"Total\" has a contrast of 4.4:1");
        ground.setColor(0xff000000);
        test::expectAccessible(stage);
        grey.setOpacity(0.5);
        VERIFY_CONTAINS(only(stage, Kind::TextContrast), "needs 4.5:1");
        ground.setGroup({.interactable = false});
        test::expectAccessible(stage);
    }

    void aMarkNeedsContrastButAButtonWithWordsNoOutline()
    {
        test::Stage stage;
        auto &ground = stage.show<Swatch>(0xffffffff);
        ground.add<Button>(at(0, 0, 200, 60), "Pay");
        ground.add<Tick>(at(0, 100, 200, 60), 0xff888888);
        test::expectAccessible(stage);
        auto &faint = ground.add<Tick>(at(0, 200, 200, 60), 0xffaaaaaa);
        VERIFY_CONTAINS(only(stage, Kind::ControlContrast), "outline has a contrast of 2.3:1");
        faint.setGroup({.interactable = false});
        test::expectAccessible(stage);
    }

    void textThatIsCutOffOrElidedAway()
    {
        test::Stage stage({400, 300});
        auto &box = stage.show<Node>(at(0, 0, 40, 40));
        auto &label = box.add<Label>(at(0, 0, 200, 40), "Cappuccino");
        test::expectAccessible(stage);
        box.setClips(true);
        VERIFY_CONTAINS(only(stage, Kind::ClippedText), "\"Cappuccino\" is cut off");
        box.setClips(false);
        label.setGeometry({360, 0, 200, 40});
        VERIFY_CONTAINS(only(stage, Kind::ClippedText), "is cut off");
        label.setGeometry({0, 0, 60, 24});
        test::expectAccessible(stage);
        VERIFY_CONTAINS(only(stage, Kind::ElidedText, {.allowsElision = false}), "is elided");
        label.setGeometry({0, 0, 20, 24});
        VERIFY_CONTAINS(only(stage, Kind::ElidedText), "is elided to nothing");
        label.setGeometry({0, 0, 0, 24});
        VERIFY_CONTAINS(only(stage, Kind::ElidedText), "no room for its text");
    }

    void textOverTextUnlessSomethingHidesIt()
    {
        test::Stage stage;
        stage.show<Label>(at(0, 0, 200, 40), "Cappuccino");
        auto &cover = stage.show<Swatch>(at(0, 0, 200, 40), 0);
        cover.add<Label>("3.20");
        VERIFY_CONTAINS(only(stage, Kind::OverlappingText), "\"3.20\" overlaps \"Cappuccino\"");
        cover.setColor(0xffffffff);
        test::expectAccessible(stage);
    }

    void textNeedsAFont()
    {
        test::Stage stage;
        stage.show<Label>(at(0, 0, 200, 40), "\U00030F00");
        VERIFY_CONTAINS(only(stage, Kind::MissingFont), "install fonts-noto-cjk");
    }

    void controlsNeedANameAndKeys()
    {
        test::Stage stage;
        auto &button = stage.show<Button>(at(0, 0, 80, 60));
        button.setIcon("delete");
        VERIFY_CONTAINS(only(stage, Kind::MissingName), "no accessible name");
        button.setAccessibleName("Remove");
        test::expectAccessible(stage);
        button.setNavigation({.mode = Navigation::Mode::None});
        VERIFY_CONTAINS(only(stage, Kind::Unreachable), "keys cannot reach it");
        button.destroy();

        auto &label = stage.show<Label>(at(0, 0, 80, 60), "Help");
        EventTrigger::of(label).on<EventType::Click>([](PointerEvent &) {});
        VERIFY_CONTAINS(only(stage, Kind::Unreachable), "Label \"Help\"");
    }

    void whatIsScrolledAwayOrBehindAModalIsNoDefect()
    {
        test::Stage stage({500, 400});
        auto &list = stage.show<ScrollView>().setContent<Column>();
        for (int row = 0; row < 20; ++row)
            list.add<CheckBox>("Extra shot");
        test::expectAccessible(stage);
        list.add<Button>({.height = 20}, "Tiny");
        QCOMPARE(test::audit(stage).size(), 1);
        Dialog::tell(list, "Card declined", "Please try another card.");
        test::expectAccessible(stage);
    }

    void aFailureListsTheDefectsThatAreNotAccepted()
    {
        test::Stage stage;
        stage.show<Button>(at(0, 0, 120, 30, "tiny"), "Pay");
        const QString failure = failureOf([&] { test::expectAccessible(stage); });
        VERIFY_CONTAINS(failure, "Button \"tiny\" at (60, 15): its target is");
        QVERIFY(QFile::exists(pathIn(failure, "Screenshot")));
        test::expectAccessible(stage, {.accepts = [](const test::Defect &defect) {
                                   return defect.node->objectName() == "tiny";
                               }});
    }
};

TACTUS_TEST(AuditTest)
#include "audit_test.moc"
