#include "entry_helpers.h"

#include <QRandomGenerator>

using namespace entry;

namespace {

/// An editor that keeps a copy of every state. With a mask, it holds only the digits.
struct ReferenceEditor {
    struct State {
        QString text{};
        int anchor = 0;
        int caret = 0;
    };
    struct Change {
        State before;
        State after;
    };
    enum class Run : quint8 { None, Typing, Erasing };

    QString shown() const
    {
        QString text = now.text;
        for (qsizetype i = 4; isMasked && i < text.size(); i += 5)
            text.insert(i, u'-');
        return text;
    }

    int shownPosition(int index) const
    {
        return isMasked ? std::min(index + index / 4, int(shown().size())) : index;
    }

    void replace(int other, const QString &typed, Run kind)
    {
        const State before = now;
        const int from = std::min(other, now.caret);
        now.text.replace(from, std::abs(other - now.caret), typed);
        now.anchor = now.caret = from + int(typed.size());
        if (now.text == before.text)
            return;
        const bool joins = kind != Run::None && kind == run && !done.isEmpty();
        const Change change{joins ? done.takeLast().before : before, now};
        if (change.before.text != now.text)
            done.append(change);
        undone.clear();
        run = kind;
    }

    void insert(QString typed)
    {
        const bool isKeystroke = typed.size() == 1;
        if (isMasked)
            typed.removeIf([](QChar one) { return !one.isDigit(); });
        else if (isKeystroke && !typed[0].isSpace() && now.caret > 0
                 && now.text[now.caret - 1].isSpace())
            run = Run::None;
        typed.truncate(kLength - now.text.size() + std::abs(now.caret - now.anchor));
        if (!typed.isEmpty())
            replace(now.anchor, typed, isKeystroke ? Run::Typing : Run::None);
    }

    void erase(int way)
    {
        if (now.anchor != now.caret)
            replace(now.anchor, {}, Run::None);
        else
            replace(std::clamp(now.caret + way, 0, int(now.text.size())), {}, Run::Erasing);
    }

    void travel(bool goesBack)
    {
        QList<Change> &from = goesBack ? done : undone;
        if (from.isEmpty())
            return;
        now = goesBack ? from.last().before : from.last().after;
        (goesBack ? undone : done).append(from.takeLast());
        run = Run::None;
    }

    static constexpr int kLength = 12;
    bool isMasked;
    State now{};
    QList<Change> done{};
    QList<Change> undone{};
    Run run = Run::None;
};

} // namespace

class UndoTest : public QObject {
    Q_OBJECT

private slots:
    void anySequenceMatchesTheReference_data()
    {
        QTest::addColumn<QString>("mask");
        QTest::newRow("plain") << "";
        QTest::newRow("masked") << "9999-9999-9999";
    }

    void anySequenceMatchesTheReference()
    {
        QFETCH(const QString, mask);
        const QStringList pieces{"1", "2", "3", "a", " ", "\n", "45", "6-7 x89"};
        for (int seed = 0; seed < 100; ++seed) {
            QRandomGenerator random(seed);
            ReferenceEditor expected{!mask.isEmpty()};
            EditModel model;
            model.setMultiline(mask.isEmpty());
            model.setMask(mask);
            model.setMaxLength(mask.isEmpty() ? ReferenceEditor::kLength : 100);
            for (int step = 0; step < EditHistory::kMaxSteps; ++step) {
                const bool isBack = random.bounded(3) > 0;
                const int action = random.bounded(8);
                if (action == 0) {
                    expected.now.anchor = random.bounded(int(expected.now.text.size()) + 1);
                    expected.now.caret = random.bounded(int(expected.now.text.size()) + 1);
                    expected.run = ReferenceEditor::Run::None;
                    model.select(expected.shownPosition(expected.now.anchor),
                                 expected.shownPosition(expected.now.caret));
                } else if (action == 1) {
                    expected.erase(isBack ? -1 : 1);
                    model.erase(EditModel::Step::Grapheme, EditModel::Towards(!isBack));
                } else if (action <= 3) {
                    expected.travel(isBack);
                    isBack ? model.undo() : model.redo();
                } else {
                    const QString &typed = pieces[random.bounded(int(pieces.size()))];
                    expected.insert(typed);
                    model.insert(typed);
                }
                QCOMPARE(model.text(), expected.shown());
                QCOMPARE(model.caret(), expected.shownPosition(expected.now.caret));
                QCOMPARE(model.anchor(), expected.shownPosition(expected.now.anchor));
                QCOMPARE(model.canUndo(), !expected.done.isEmpty());
                QCOMPARE(model.canRedo(), !expected.undone.isEmpty());
            }
        }
    }

    void anyMaskRetracesItsTexts()
    {
        for (int seed = 0; seed < 1000; ++seed) {
            QRandomGenerator random(seed);
            const auto some = [&](QStringView alphabet, int most) {
                QString picked;
                for (int count = 1 + random.bounded(most); count > 0; --count)
                    picked += alphabet[random.bounded(int(alphabet.size()))];
                return picked;
            };
            // Some of these separators look like what is typed.
            EditModel model;
            model.setMask(some(u"90AanXxhb# -_(>\\1é", 9));
            QStringList texts{QString()};
            for (int step = 0; step < 8; ++step) {
                model.select(random.bounded(10), random.bounded(10));
                if (step % 4 == 3)
                    model.erase(EditModel::Step::Grapheme, EditModel::Towards::Start);
                else
                    model.insert(some(u"01١abé _-(", 4));
                if (model.text() != texts.last())
                    texts.append(model.text());
            }
            QStringList retraced{model.text()};
            while (model.undo())
                retraced.prepend(model.text());
            retraced.erase(std::unique(retraced.begin(), retraced.end()), retraced.end());
            QCOMPARE(retraced, texts);
            while (model.redo())
                retraced.append(model.text());
            QCOMPARE(retraced.last(), texts.last());
        }
    }

    void keysUndoAWordAtATime()
    {
        TwoFields form;
        form.first.select();
        form.keyboard().type("flat white");
        form.keyboard().tap(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(form.first.text(), "flat ");
        form.keyboard().tap(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(form.first.text(), "flat white");
    }

    void aFingerCanUndoAndAButtonCanFollow()
    {
        TwoFields form;
        QList<std::pair<bool, bool>> states;
        connect(&form.first, &TextField::undoStateChanged, this, [&] {
            states.append({form.first.canUndo(), form.first.canRedo()});
        });
        form.tapAlone(form.first);
        form.tapKeys({"a", "b", "Symbols", "More symbols", "Undo"});
        QCOMPARE(form.first.text(), "");
        form.tapKeys({"Redo"});
        QCOMPARE(form.first.text(), "ab");
        form.first.clear();
        QVERIFY(states == decltype(states)({{true, false}, {false, true}, {true, false}, {}}));
    }

    void reformattingIsUndoneWithItsEdit()
    {
        TwoFields form;
        connect(&form.first, &TextField::edited, this,
                [&](const QString &text) { form.first.setText(text.toUpper()); });
        form.first.select();
        form.keyboard().type("ab cd");
        form.first.undo();
        QCOMPARE(form.first.text(), "AB ");
        form.first.redo();
        QCOMPARE(form.first.text(), "AB CD");
    }

    void theNextCustomerCannotBringTextBack()
    {
        TwoFields form;
        TextField &field = form.first;
        const std::vector<std::function<void()>> endings{[&] { field.clear(); },
                                                         [&] { field.setText("Guest"); },
                                                         [&] { form.page.setVisible(false); }};
        for (const auto &ending : endings) {
            field.select();
            field.insert("Ada");
            field.selectAll();
            field.backspace();
            QVERIFY(field.canUndo());
            ending();
            QVERIFY(!field.canUndo() && !field.canRedo());
        }
    }
};

TACTUS_TEST(UndoTest)
#include "undo_test.moc"
