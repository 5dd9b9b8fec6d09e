#include "desk.h"

#include <tactus/widgets/controls/check_box.h>
#include <tactus/widgets/controls/radio_button.h>
#include <tactus/widgets/forms/date_field.h>
#include <tactus/widgets/forms/number_field.h>
#include <tactus/widgets/forms/wheel_picker.h>
#include <tactus/widgets/text_entry/on_screen_keyboard.h>

#include <QRandomGenerator>

using namespace tactus;
using namespace tactus::test;

class FormTest : public QObject {
    Q_OBJECT

    static TextField &addRequired(Form &form, const QString &caption)
    {
        return form.addRow<TextField>({.caption = caption, .isRequired = true});
    }

private slots:
    void aBindingFollowsValidity()
    {
        Desk desk;
        Form &form = desk.form;
        QProperty<bool> needsDate(false);
        auto &save = form.add<Button>("Save");
        save.bindInteractable([&] { return form.isValid(); });
        TextField &name = addRequired(form, "Name");
        auto &terms = form.addRow<CheckBox>({.isRequired = true}, "I agree");
        auto &date = form.addRow<DateField>("Date");
        form.rowOf(date).bindRequired(needsDate);
        QVERIFY(!save.isInteractable());

        name.setText("  ");
        terms.setChecked(true);
        QVERIFY(!save.isInteractable());
        name.setText("Ada");
        QVERIFY(save.isInteractable());
        needsDate = true;
        QVERIFY(!save.isInteractable());
        date.setDate(today());
        QVERIFY(save.isInteractable());
        QCOMPARE(name.semantics().name, "Name");
    }

    void skipsRowsThatAreHiddenDisabledOrGone()
    {
        Desk desk;
        Form &form = desk.form;
        TextField &name = addRequired(form, "Name");
        const QSignalSpy changes(&form, &Form::validChanged);
        name.setVisible(false);
        QVERIFY(form.isValid() && !form.rowOf(name).isVisible());
        name.setVisible(true);
        QVERIFY(!form.isValid());
        name.setInteractable(false);
        QVERIFY(form.isValid());
        name.setInteractable(true);
        form.setGroupInteractable(false);
        QVERIFY(!form.isValid());
        form.rowOf(name).destroy();
        QVERIFY(form.isValid());
        QCOMPARE(changes.size(), 5);
    }

    void reportsEachChangeOfValidityAndNoOther()
    {
        Desk desk;
        Form &form = desk.form;
        const std::array fields{&addRequired(form, "A"), &addRequired(form, "B"),
                                &addRequired(form, "C")};
        form.rowOf(*fields[0]).addCheck([&] { return fields[2]->text() == "1" ? "No." : ""; });
        form.rowOf(*fields[1]).addCheck([&] { return fields[2]->text() == "2" ? "No." : ""; });
        QSignalSpy changes(&form, &Form::validChanged);
        QRandomGenerator random(7);
        for (int step = 0; step < 2000; ++step) {
            const bool wasValid = form.isValid();
            TextField &field = *fields.at(random.bounded(3));
            const int move = random.bounded(7);
            if (move < 4)
                field.setText(move == 0 ? QString() : QString::number(move));
            else if (move == 4)
                field.setVisible(random.bounded(4) != 0);
            else if (move == 5)
                form.rowOf(field).setRequired(random.bounded(2) != 0);
            else
                form.rowOf(field).setError(random.bounded(4) == 0 ? Text("Taken.") : Text());
            QCOMPARE(changes.size(), form.isValid() == wasValid ? 0 : 1);
            changes.clear();
        }
    }

    void anErrorWaitsUntilTheUserHasFinished()
    {
        Desk desk;
        TextField &email = addRequired(desk.form, "E-mail");
        TextField &name = addRequired(desk.form, "Name");
        FormRow &row = desk.form.rowOf(email);
        row.addCheck([&] { return email.text().contains('@') ? "" : "Include an @."; });
        desk.tap(email);
        desk.stage.keyboard().type("ada");
        QCOMPARE(row.error(), "");

        const QRectF before = name.sceneRect();
        desk.tap(name);
        QVERIFY(desk.stage.has(byRole(QAccessible::AlertMessage, "Include an @.")));
        QCOMPARE(name.sceneRect(), before);
        desk.tap(email);
        QCOMPARE(desk.form.rowOf(name).error(), "");
        desk.stage.keyboard().type("x");
        QVERIFY(email.isInvalid());
        desk.stage.keyboard().type("@");
        QVERIFY(row.error().isEmpty() && !email.isInvalid());
        QVERIFY(desk.stage.matchesFullRepaint());
    }

    void aLongErrorMovesNothingUnderAFinger()
    {
        Desk desk;
        auto &code = desk.form.addRow<TextField>("Code");
        auto &terms = desk.form.addRow<CheckBox>("", "I agree");
        desk.form.rowOf(code).addCheck([] { return QString("Wrong. ").repeated(80); });
        desk.tap(code);
        desk.stage.keyboard().type("7");
        const qreal top = terms.sceneRect().top();
        desk.tap(terms);
        QVERIFY(terms.isChecked());
        QVERIFY(terms.sceneRect().top() > top + terms.rect().height() / 2);
    }

    void nextWalksTheRowsAndTheLastSubmits()
    {
        Desk desk;
        TextField &name = addRequired(desk.form, "Name");
        addRequired(desk.form, "Hidden").setVisible(false);
        addRequired(desk.form, "Disabled").setInteractable(false);
        auto &guests = desk.form.addRow<NumberField>("Guests", NumberSpec{.min = 1, .max = 4});
        const QSignalSpy submissions(&desk.form, &Form::submitted);
        desk.tap(name);
        QCOMPARE(name.enterKey(), Qt::EnterKeyNext);
        desk.stage.typeOnScreen("ada\n");
        desk.stage.advance(600ms);
        QVERIFY(guests.isEditing() && OnScreenKeyboard::of(desk.stage.scene()).isOpen());
        QCOMPARE(guests.enterKey(), Qt::EnterKeyDone);

        desk.stage.typeOnScreen("9\n");
        QCOMPARE(desk.form.rowOf(guests).error(), "Enter a number from 1 to 4.");
        QCOMPARE(submissions.size(), 0);
        guests.backspace();
        desk.stage.typeOnScreen("2\n");
        QCOMPARE(submissions.size(), 1);
    }

    void submitScrollsToTheFirstError()
    {
        Desk desk("en_US", {800, 480});
        for (int index = 0; index < 12; ++index)
            desk.form.addRow<TextField>("Optional");
        TextField &first = addRequired(desk.form, "First");
        TextField &second = addRequired(desk.form, "Second");
        desk.stage.settle();
        QVERIFY(!desk.form.validate());
        desk.stage.advance(2s);
        QVERIFY(first.isEditing() && second.isInvalid());
        const QRectF row = desk.form.rowOf(first).sceneRect();
        QVERIFY(row.top() >= 0);
        QVERIFY(row.bottom() <= OnScreenKeyboard::of(desk.stage.scene()).coveredRect().top());
        desk.form.reset();
        QVERIFY(!first.isInvalid() && !second.isInvalid());
    }

    void aContainerIsFilledByAnyOfItsInputs()
    {
        Desk desk;
        auto &beds = desk.form.addRow<Column>({.caption = "Beds", .isRequired = true});
        beds.add<RadioButton>("Twin");
        auto &king = beds.add<RadioButton>("King");
        desk.stage.settle();
        QVERIFY(!desk.form.validate());
        desk.tap(king);
        QCOMPARE(desk.form.rowOf(beds).error(), "");
    }

    void fieldsThatShareARowBehaveAsThoseThatDoNot()
    {
        Desk desk;
        QProperty<int> depth(30);
        auto &size = desk.form.addRow<Row>("Size");
        auto &first = size.add<NumberField>({.grow = 1}, NumberSpec{.min = 10});
        auto &second = size.add<NumberField>({.grow = 1}, NumberSpec{.min = 10});
        second.bindValue(depth);
        desk.tap(first);
        desk.stage.keyboard().type("1");
        QCOMPARE(desk.form.rowOf(size).error(), "");
        desk.stage.keyboard().type("2\n5");
        QCOMPARE(second.text(), "5");
        QVERIFY(!desk.form.validate() && second.isEditing());
        desk.form.reset();
        QCOMPARE(second.text(), "30");
        second.selectAll();
        desk.stage.keyboard().type("45");
        QVERIFY(desk.form.validate());
        QCOMPARE(depth.value(), 45);
    }

    void enterPassesOverAFieldsButtonAndLeavesAWheel()
    {
        Desk desk;
        auto &pin = desk.form.addRow<TextField>("PIN", "", TextField::Purpose::Password);
        pin.setCanShowPassword(true);
        auto &size = desk.form.addRow<WheelPicker>("Size", std::vector<Text>{"Small", "Large"});
        auto &name = desk.form.addRow<TextField>("Name");
        desk.stage.keyboard().tap(Qt::Key_Tab);
        desk.stage.keyboard().tap(Qt::Key_Return);
        QVERIFY(size.isSelected());
        desk.stage.advance(600ms);
        desk.stage.keyboard().tap(Qt::Key_Return);
        QVERIFY(name.isEditing());
    }

    void aFormOnTheStackMayEndDuringAnEntry()
    {
        Desk desk;
        Form form;
        form.moveTo(desk.form);
        addRequired(form, "Name").startEditing();
    }

    void anErrorFromElsewhereLastsUntilTheUserEdits()
    {
        Desk desk;
        auto &code = desk.form.addRow<TextField>("Code");
        desk.form.rowOf(code).setError("No such booking.");
        QVERIFY(!desk.form.isValid() && code.isInvalid());
        desk.tap(code);
        desk.stage.keyboard().type("7");
        QVERIFY(desk.form.isValid() && !code.isInvalid());
    }
};

TACTUS_TEST(FormTest)
#include "form_test.moc"
