#include "showroom.h"

#include <tactus/testing/audit.h>
#include <tactus/widgets/pages/dropdown.h>
#include <tactus/widgets/text_entry/text_field.h>

#include <QMetaProperty>

using namespace tactus;

class GalleryAuditTest : public QObject {
    Q_OBJECT

    static ScrollView &showRow(test::Stage &stage)
    {
        QFETCH(const QString, page);
        QFETCH(const QString, theme);
        QFETCH(const bool, isLargeAndMirrored);
        stage.window().setTheme(Theme::load(theme).value());
        stage.window().setTextScale(isLargeAndMirrored ? 2 : 1);
        stage.window().setLayoutDirection(isLargeAndMirrored ? Qt::RightToLeft : Qt::LeftToRight);
        return suite::showGalleryPage(stage, page);
    }

    static void addRows(const QStringList &pages)
    {
        QTest::addColumn<QString>("page");
        QTest::addColumn<QString>("theme");
        QTest::addColumn<bool>("isLargeAndMirrored");
        for (const QString &page : pages) {
            for (const QString theme : {"light", "dark", "high-contrast"}) {
                QTest::newRow(qPrintable(page + ' ' + theme)) << page << theme << false;
                QTest::newRow(qPrintable(page + ' ' + theme + " 200% rtl"))
                    << page << theme << true;
            }
        }
    }

private slots:
    void everyPageFromTopToBottom_data() { addRows(gallery::pageNames()); }

    void everyPageFromTopToBottom()
    {
        test::Stage stage({1280, 800});
        stage.window().setReducedMotion(true);
        ScrollView &view = showRow(stage);
        for (int top = 0; top < view.maxOffset().y() + 700; top += 700) {
            view.scrollTo(QPointF(0, top));
            test::expectAccessible(stage);
        }
    }

    void everyPageFitsASmallPanel_data()
    {
        QTest::addColumn<QString>("page");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<qreal>("inches");
        for (const QString &page : gallery::pageNames()) {
            QTest::newRow(qPrintable(page + " 7 inches")) << page << QSize(800, 480) << 7.0;
            QTest::newRow(qPrintable(page + " 4.3 inches")) << page << QSize(480, 272) << 4.3;
        }
    }

    void everyPageFitsASmallPanel()
    {
        QFETCH(const QString, page);
        QFETCH(const QSize, size);
        QFETCH(const qreal, inches);
        test::Stage stage(size);
        stage.setDotsPerInch(std::hypot(size.width(), size.height()) / inches);
        stage.window().setReducedMotion(true);
        stage.window().setTheme(Theme::compact());
        ScrollView &view = suite::showGalleryPage(stage, page);
        for (int top = 0; top < view.maxOffset().y() + 200; top += 200) {
            view.scrollTo(QPointF(0, top));
            test::expectAccessible(stage, {.targetMillimetres = 9});
        }
    }

    void everyPropertyHasAChangeSignal()
    {
        for (const QString &page : gallery::pageNames()) {
            test::Stage stage;
            for (const Node *node : suite::showGalleryPage(stage, page).findChildren<Node *>()) {
                const QMetaObject &type = *node->metaObject();
                for (int index = 0; index < type.propertyCount(); ++index) {
                    const QMetaProperty property = type.property(index);
                    QVERIFY2(property.hasNotifySignal() || property.isConstant(), property.name());
                }
            }
        }
    }

    void whateverAControlOpens_data() { addRows({"dialogs", "forms", "text-entry"}); }

    void whateverAControlOpens()
    {
        test::Stage stage({1280, 800});
        stage.window().setReducedMotion(true);
        ScrollView &view = showRow(stage);
        const test::Finder openers("that opens something", [&](const Node &node) {
            return view.contains(&node) && !node.semantics().state.disabled
                && (qobject_cast<const Clickable *>(&node) || qobject_cast<const Dropdown *>(&node)
                    || qobject_cast<const TextField *>(&node));
        });
        QVERIFY(stage.has(openers));
        for (int index = 0; index < stage.count(openers); ++index) {
            view.ensureVisible(stage.find(openers.nth(index)));
            stage.tap(test::unchecked(openers.nth(index)));
            stage.advance(500ms);
            test::expectAccessible(stage);
            stage.keyboard().tap(Qt::Key_Escape);
            stage.advance(500ms);
        }
    }
};

TACTUS_TEST(GalleryAuditTest)
#include "audit_test.moc"
