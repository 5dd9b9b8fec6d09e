// A terminal with a small shop on it.
#pragma once

#include <support/fixtures.h>

#include <tactus/kiosk/visit.h>
#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/label.h>
#include <tactus/widgets/scrolling/scroll_view.h>
#include <tactus/widgets/text_entry/text_field.h>

#include <QSignalSpy>

namespace suite {

/// Types as a scanner does: 5 ms a key, then Enter.
inline void scan(tactus::test::Stage &stage, const QString &code)
{
    using namespace std::chrono_literals;
    for (const QChar character : code + u'\r') {
        const int key = character == u'\r' ? int(Qt::Key_Return) : character.toUpper().unicode();
        stage.keyboard().press(key, {}, character);
        stage.keyboard().release(key);
        stage.advance(5ms);
    }
}

struct Counter {
    explicit Counter(const tactus::KioskSettings &settings = {})
        : terminal(stage.window(), settings),
          visit(terminal, {showAttract, std::bind_front(&Counter::showShop, this)})
    {
    }

    static void showAttract(tactus::Node &page, tactus::Visit &)
    {
        page.add<tactus::Label>("Touch to order");
    }

    void showShop(tactus::Node &page, tactus::Visit &)
    {
        using namespace tactus;
        auto &items = visit.make<QStringList>();
        basket = &items;
        page.add<Button>(at(0, 0, 200, 100, "b"), "B").onClick(&page, [&items] { items += "B"; });
        QObject::connect(&visit, &Visit::scanned, visit.context(),
                         [&items](const QString &code) { items += code; });
        page.add<TextField>(at(220, 10, 300, 60, "email"), "E-mail");
        auto &rows = page.add<ScrollView>(at(540, 0, 260, 600, "list")).setContent<Column>();
        for (int row = 0; row < 40; ++row)
            rows.add<Label>(QString("Row %1").arg(row));
    }

    void walkUp()
    {
        stage.tap({400, 300});
        stage.settle();
    }

    bool isWarning() { return stage.scene().root().findChild<tactus::Node *>("idle-warning"); }

    tactus::test::Stage stage;
    tactus::Terminal terminal;
    QStringList *basket = nullptr; ///< Of the visit under way.
    tactus::Visit visit;
};

} // namespace suite
