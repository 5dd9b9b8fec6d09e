#include "entry_helpers.h"

#include <tactus/events/navigation_search.h>

#include <QRandomGenerator>

using namespace entry;

class KeyboardTest : public QObject {
    Q_OBJECT

    struct Typing : TwoFields {
        Typing() { tapAlone(first); }
    };

private slots:
    void shiftHoldsForOneLetterAndCapsLockForAll()
    {
        Typing form;
        form.tapKeys({"Shift", "A", "b", "Shift", "Shift", "C", "D", "Caps lock", "e", "Space"});
        form.tapKeys({"Symbols", "1", "More symbols", "$", "Letters", "f", "Backspace"});
        QCOMPARE(form.first.text(), "AbCDe 1$");
        QVERIFY(form.matchesFullRepaint());
    }

    void itStartsAfreshEachTime()
    {
        Typing form;
        form.tapKeys({"Next language", "ü", "Shift", "ß", "Symbols", "Close keyboard"});
        QCOMPARE(form.first.text(), "üß");
        QVERIFY(!form.onScreen().isOpen() && !form.first.isEditing());
        form.tapAlone(form.first);
        QVERIFY(form.hasKey("q") && !form.hasKey("ü"));
    }

    void itFollowsFromFieldToField()
    {
        Typing form;
        form.second.setPurpose(TextField::Purpose::Email);
        const QSignalSpy changes(&form.onScreen(), &OnScreenKeyboard::openChanged);
        connect(&form.first, &TextField::submitted, &form.second, &TextField::startEditing);
        form.tapKeys({"a", "Enter", "@", ".com"});
        form.tapAlone(form.first);
        form.tapKeys({"b"});
        QCOMPARE(form.first.text() + '|' + form.second.text(), "ab|@.com");
        QVERIFY(changes.isEmpty());
    }

    void overlappingFingersTypeInTheOrderOfPressing()
    {
        QRandomGenerator random(3);
        Typing form;
        for (int round = 0; round < 30; ++round) {
            form.first.clear();
            QString letters = "aeqmt";
            std::shuffle(letters.begin(), letters.end(), random);
            std::vector<test::Finger> down;
            for (qsizetype next = 0; next < letters.size() || !down.empty(); form.advance(40ms)) {
                if (next < letters.size() && (down.empty() || random.bounded(2) == 1)) {
                    down.push_back(form.press(form.key(letters[next++])));
                } else {
                    const auto lifting = down.begin() + random.bounded(int(down.size()));
                    lifting->lift();
                    down.erase(lifting);
                }
            }
            QCOMPARE(form.first.text(), letters);
        }
    }

    void aBounceTypesOnce()
    {
        Typing form;
        for (const char *name : {"e", "t", "Backspace"}) {
            for (const Duration held : {Duration(100ms), Duration(900ms)}) {
                test::Finger finger = form.press(form.key(name));
                form.advance(held);
                finger.lift();
                form.advance(15ms);
            }
            form.advance(100ms);
        }
        QCOMPARE(form.first.text(), "e");
    }

    void aRollOverTheEdgeTypesButASlideAwayOrACancelDoesNot()
    {
        Typing form;
        const QRectF key = form.key("t").sceneRect();
        form.press(QPointF(key.right() + 2, key.center().y()))
            .liftAt(key.topRight() + QPointF(6, 25));
        form.advance(100ms);
        form.press(form.key("g")).liftAt(form.key("j"));
        form.advance(100ms);
        form.press(form.key("b"));
        form.press(form.key("p"));
        form.touchscreen().cancel();
        form.tapKeys({"x"});
        QCOMPARE(form.first.text(), "tx");
    }

    void aLongPressOffersAccents()
    {
        Typing form;
        const auto hold = [&](const char *name) {
            test::Finger finger = form.press(form.key(name));
            form.advance(600ms);
            return finger;
        };
        test::Finger finger = hold("e");
        finger.moveTo(form.key("ê"), 100ms);
        QVERIFY(form.key("ê").semantics().state.checked);
        QVERIFY(form.matchesFullRepaint());
        finger.lift();
        hold("a").lift();
        hold("u").liftAt({400, 10});
        hold("i");
        form.touchscreen().cancel();
        QVERIFY(!form.hasKey("î"));
        form.tapKeys({"Shift"});
        finger = hold("O");
        QVERIFY(QRectF(0, 0, 800, 480).contains(form.key("Œ").sceneRect()));
        finger.liftAt(form.key("Œ"));
        QCOMPARE(form.first.text(), "êaŒ");
    }

    void backspaceRepeatsWhileHeld()
    {
        Typing form;
        form.first.setText("0123456789");
        test::Finger finger = form.press(form.key("Backspace"));
        form.advance(750ms);
        finger.lift();
        form.advance(1s);
        QCOMPARE(form.first.text(), "0123456");
    }

    void aKeyRepaintsOnlyItselfAndTheField()
    {
        Typing form;
        const QRegion allowed = QRegion(form.key("g").sceneRect().toRect().adjusted(-2, -2, 2, 2))
            + form.first.sceneRect().toRect();
        QRegion painted;
        connect(&form.window(), &Window::framePainted, this, [&](const Damage &damage) {
            for (const QRect &rect : damage.rects())
                painted += rect;
        });
        form.tapAlone(form.key("g"));
        QVERIFY(!painted.isEmpty());
        QCOMPARE(painted - allowed, QRegion());
    }

    void losingTheFieldHalfWayTypesNothing()
    {
        const QList<std::function<void(Typing &)>> losses{
            [](Typing &form) { form.first.setVisible(false); },
            [](Typing &form) { form.first.setInteractable(false); },
            [](Typing &form) { form.page.setGroup({.interactable = false}); },
            [](Typing &form) { form.first.destroy(); },
            [](Typing &form) {
                form.onScreen().setEnabled(false);
                form.second.select();
            },
        };
        for (const auto &lose : losses) {
            for (const Duration held : {Duration(50ms), Duration(600ms)}) {
                Typing form;
                const QSignalSpy edits(&form.first, &TextField::edited);
                test::Finger finger = form.press(form.key("e"));
                form.advance(held);
                lose(form);
                form.advance(50ms);
                finger.lift();
                form.advance(50ms);
                QVERIFY(edits.isEmpty() && form.second.text().isEmpty());
                QVERIFY(!form.onScreen().isOpen());
                QCOMPARE(form.page.sceneRect(), QRectF(0, 0, 800, 480));
            }
        }
    }

    void itCanBeTurnedOff()
    {
        TwoFields form;
        form.onScreen().setEnabled(false);
        form.tapAlone(form.first);
        form.keyboard().type("ok");
        QVERIFY(!form.onScreen().isOpen());
        QCOMPARE(form.first.text(), "ok");
    }

    void keysAreAnonymousAndNotNavigable()
    {
        Typing form;
        QCOMPARE(tabStopsIn(form.scene().root()).size(), 3);
        for (const Key *key : form.onScreen().findChildren<Key *>())
            QCOMPARE(key->objectName() + key->variant(), "");
    }
};

TACTUS_TEST(KeyboardTest)
#include "keyboard_test.moc"
