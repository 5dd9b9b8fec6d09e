#include "entry_helpers.h"

#include <tactus/widgets/forms/form.h>
#include <tactus/widgets/scrolling/scroll_view.h>
#include <tactus/widgets/text_entry/text_area.h>

#include <QRandomGenerator>

using namespace entry;

namespace entry {

struct Notes : Desk {
    using Desk::Desk;

    qreal scrolled() const { return area.findChild<Scroller *>()->offset().y(); }
    bool showsCaret() const { return area.rect().contains(area.caretRect()); }

    Column &page = show<Column>({.variant = "page"});
    TextArea &area = page.add<TextArea>({.maxWidth = 400}, "Notes");
    Button &button = page.add<Button>("Done");
};

} // namespace entry

class TextAreaTest : public QObject {
    Q_OBJECT

private slots:
    void growsAndThenScrolls()
    {
        Notes notes({800, 800});
        notes.tapAlone(notes.area);
        QList<qreal> heights;
        for (int line = 0; line < 9; ++line) {
            heights << notes.area.rect().height();
            QCOMPARE(notes.scrolled() > 0, line >= 6);
            notes.tapKeys({"a", "Enter"});
            QVERIFY(notes.showsCaret());
        }
        QCOMPARE(notes.area.text(), QString("a\n").repeated(9));
        QVERIFY(heights[0] == heights[2] && heights[2] < heights[3] && heights[4] < heights[5]);
        QCOMPARE(heights[8], heights[5]);
        const QSignalSpy submits(&notes.area, &TextField::submitted);
        notes.keyboard().tap(Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(submits.size(), 1);
    }

    void keysKeepTheirColumnAndLeaveAtTheEnd()
    {
        Notes notes;
        notes.area.setText("1234567\n12\n1234567");
        notes.keyboard().tap(Qt::Key_Tab);
        notes.area.setSelection(5, 5);
        const auto after = [&](int key) {
            notes.keyboard().tap(key);
            return notes.area.caret();
        };
        QCOMPARE(after(Qt::Key_Down), 10);
        QCOMPARE(after(Qt::Key_Down), 16);
        QCOMPARE(after(Qt::Key_Home), 11);
        QCOMPARE(after(Qt::Key_Up), 8);
        QCOMPARE(after(Qt::Key_End), 10);
        after(Qt::Key_PageDown);
        QCOMPARE(after(Qt::Key_Down), 18);
        after(Qt::Key_Down);
        QVERIFY(notes.button.isSelected());
    }

    void aLongTextIsOneTabStop()
    {
        Notes notes;
        notes.area.setText(QString("line\n").repeated(50));
        notes.keyboard().tap(Qt::Key_Tab);
        notes.keyboard().tap(Qt::Key_Tab);
        QVERIFY(notes.button.isSelected());
    }

    void aFingerScrollsAndPlacesTheCaret()
    {
        Notes notes({800, 800});
        notes.area.setText(QString("one two three ").repeated(2200));
        QCOMPARE(notes.area.text().size(), 30'800);
        notes.dragBy(notes.area, {0, -60});
        notes.advance(1s);
        QVERIFY(notes.scrolled() > 30 && !notes.area.isEditing() && !notes.area.isSelected());
        const QPointF point = notes.area.sceneRect().center();
        notes.tapAlone(point);
        QVERIFY(notes.onScreen().isOpen());
        QVERIFY((notes.area.mapToScene(notes.area.caretRect().center()) - point).manhattanLength()
                < 25);
        notes.dragBy(point, {60, 30});
        QVERIFY(notes.area.selectedText().size() > 30);
        QVERIFY(notes.matchesFullRepaint());
    }

    void fitsAboveTheKeyboardOnASmallPanel()
    {
        Notes notes({480, 272});
        notes.area.setText(QString("line\n").repeated(50));
        notes.area.startEditing();
        notes.advance(1s);
        QVERIFY(notes.area.sceneRect().top() >= 0 && notes.showsCaret());
        QVERIFY(notes.area.sceneRect().bottom() <= notes.onScreen().coveredRect().top());
    }

    void worksInAForm()
    {
        Desk desk;
        auto &form = desk.show<ScrollView>().setContent<Form>();
        auto &phone = form.addRow<TextField>("Phone");
        phone.setMask("99-99");
        auto &wishes = form.addRow<TextArea>({.caption = "Wishes", .isRequired = true});
        desk.tapAlone(phone);
        desk.tapKeys({"1", "2", "3", "Next field"});
        QVERIFY(phone.isEditing() && !form.rowOf(phone).problem().isEmpty());
        desk.tapKeys({"4", "Next field"});
        desk.advance(1s);
        desk.tapKeys({"Enter"});
        QVERIFY(wishes.isEditing() && !form.isValid());
        for (int line = 0; line < 8; ++line) {
            desk.tapKeys({"Enter", "a"});
            desk.advance(500ms);
            const QRectF above(0, 0, 800, desk.onScreen().coveredRect().top());
            QVERIFY(above.contains(wishes.sceneTransform().mapRect(wishes.caretRect())));
        }
        const QSignalSpy submits(&form, &Form::submitted);
        desk.keyboard().tap(Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(submits.size(), 1);
    }

    void wrapsAfterAnyEditAsItWouldAfresh()
    {
        const QStringList pieces{"a",
                                 " ",
                                 "\n",
                                 "coffee ",
                                 "قهوة ",
                                 "咖啡",
                                 "👍🏽",
                                 QString(70, u'x'),
                                 QString("flat white ").repeated(60)};
        Notes notes({800, 800});
        auto &fresh = notes.page.add<TextArea>({.maxWidth = 400});
        notes.area.select();
        QRandomGenerator random(4);
        for (int step = 0; step < 150; ++step) {
            const int from = random.bounded(int(notes.area.text().size()) + 1);
            notes.area.setSelection(from, from + (step % 3 == 0 ? random.bounded(200) : 0));
            if (step % 7 == 6)
                notes.area.undo();
            else
                notes.area.insert(pieces[random.bounded(int(pieces.size()))]);
            fresh.clear();
            QCOMPARE(fresh.lineCount(), 1);
            fresh.setText(notes.area.text());
            fresh.setSelection(notes.area.caret(), notes.area.caret());
            notes.advance(20ms);
            QCOMPARE(notes.area.lineCount(), fresh.lineCount());
            QCOMPARE(notes.area.caretRect().x(), fresh.caretRect().x());
            QVERIFY(notes.showsCaret());
            QVERIFY(step % 10 != 0 || notes.matchesFullRepaint());
        }
    }
};

TACTUS_TEST(TextAreaTest)
#include "text_area_test.moc"
