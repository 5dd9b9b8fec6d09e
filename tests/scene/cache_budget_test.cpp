#include <support/fixtures.h>
#include <support/random_scene.h>

#include <tactus/core/cache_budget.h>

using namespace tactus;
using namespace suite;

class CacheBudgetTest : public QObject {
    Q_OBJECT

    const qsizetype m_default = cacheBudget();

private slots:
    void cleanup() { setCacheBudget(m_default); }

    void anyBudgetIsKeptToAndGivesTheSamePixels()
    {
        std::vector<QImage> frames;
        for (const qsizetype budget : {m_default, qsizetype(200'000), qsizetype(0)}) {
            setCacheBudget(budget);
            test::Stage stage({360, 300});
            RandomEditor editor(stage.scene(), 3);
            for (size_t frame = 0; frame < 60; ++frame) {
                editor.edit();
                const QImage shown = stage.screenshot();
                QVERIFY(cachedBytes() <= budget);
                if (budget == m_default)
                    frames.push_back(shown.copy());
                QCOMPARE(shown, frames[frame]);
            }
        }
    }

    void whatANodeCachedGoesWithIt()
    {
        test::Stage stage({500, 500});
        stage.window().renderNow();
        const qsizetype before = cachedBytes();
        auto &sketch = stage.show<Sketch>([](Painter &painter) {
            painter.ellipse({0, 0, 500, 500}, 0xff000000);
            painter.custom({0, 0, 500, 500}, [](QPainter &canvas) { canvas.drawLine(0, 0, 9, 9); });
        });
        sketch.repaint();
        stage.window().renderNow();
        QVERIFY(cachedBytes() > before + 1'000'000);
        delete &sketch;
        stage.window().renderNow();
        QCOMPARE(cachedBytes(), before);
    }
};

TACTUS_TEST(CacheBudgetTest)
#include "cache_budget_test.moc"
