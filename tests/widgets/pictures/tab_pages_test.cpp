#include <support/suite.h>
#include <tactus/testing/audit.h>
#include <tactus/widgets/label.h>
#include <tactus/widgets/pictures/tab_pages.h>

#include <QProperty>
#include <QSignalSpy>

using namespace tactus;
using namespace tactus::test;

class TabPagesTest : public QObject {
    Q_OBJECT

    static TabPages &threePages(Stage &stage)
    {
        auto &pages = stage.show<TabPages>();
        for (const QString name : {"One", "Two", "Three"})
            pages.addPage<Label>(name, "Page " + name);
        return pages;
    }

private slots:
    void showsOnlyThePageOfTheCurrentTab()
    {
        Stage stage;
        TabPages &pages = threePages(stage);
        const QSignalSpy chosen(&pages, &TabPages::chosen);
        QProperty<int> index(0);
        pages.bindCurrentIndex(index);
        QVERIFY(stage.has(byText("Page One")));
        stage.tap(byText("Two"));
        QVERIFY(stage.has(byText("Page Two")) && !stage.has(byText("Page One")));
        QCOMPARE(index.value(), 1);
        index = 2;
        QVERIFY(stage.has(byText("Page Three")));
        pages.setCurrentIndex(7);
        QCOMPARE(pages.currentPage(), pages.page(2));
        QCOMPARE(chosen.size(), 1);
        expectAccessible(stage);
    }

    void aNeighbourTakesOverFromARemovedPage()
    {
        Stage stage;
        TabPages &pages = threePages(stage);
        pages.setCurrentIndex(2);
        const QSignalSpy changes(&pages, &TabPages::currentChanged);
        pages.removePage(0);
        QVERIFY(stage.has(byText("Page Three")));
        pages.removePage(1);
        QVERIFY(stage.has(byText("Page Two")));
        pages.removePage(0);
        pages.addPage<Label>("Four", "Page Four");
        QVERIFY(stage.has(byText("Page Four")));
        QCOMPARE(QList<QVariantList>(changes), QList<QVariantList>({{1}, {0}, {-1}, {0}}));
        QVERIFY(stage.matchesFullRepaint());
    }
};

TACTUS_TEST(TabPagesTest)
#include "tab_pages_test.moc"
