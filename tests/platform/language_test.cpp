#include <support/fixtures.h>

#include <tactus/core/language.h>
#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/controls/stepper.h>

#include <QThreadPool>
#include <QTranslator>

#include <atomic>

using namespace tactus;

namespace {

class ArabicTranslator : public QTranslator {
    bool isEmpty() const override { return false; }

    QString translate(const char *, const char *source, const char *, int) const override
    {
        static const QHash<QByteArray, QString> words{{"QT_LAYOUT_DIRECTION", "RTL"},
                                                      {"Pay", "ادفع الآن من فضلك"}};
        return words.value(source);
    }
};

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

    const QLocale m_usual;

private slots:
    void cleanup()
    {
        setLanguage(m_usual);
        QGuiApplication::setLayoutDirection(Qt::LayoutDirectionAuto);
    }

    void aTranslatorChangesWordsAndSidesAtOnce()
    {
        test::Stage stage;
        auto &button = stage.show<Row>().add<Button>([] { return tr("Pay"); });
        const QImage english = stage.screenshot();
        const qreal englishWidth = button.geometry().width();
        {
            ArabicTranslator arabic;
            QCoreApplication::installTranslator(&arabic);
            QCoreApplication::processEvents();
            QVERIFY(stage.matchesFullRepaint());
            QCOMPARE(button.text(), "ادفع الآن من فضلك");
            QVERIFY(button.geometry().width() > englishWidth);
            QCOMPARE(button.geometry().right(), 800);
        }
        QCoreApplication::processEvents();
        QCOMPARE(stage.screenshot(), english);
    }

    void setLanguageReplacesTheFrameworksWordsAndTheDirection()
    {
        test::Stage stage;
        auto &row = stage.show<Row>();
        const auto &stepper = row.add<Stepper>();
        const auto &code = row.add<Button>([] { return QLocale().name(); });

        setLanguage(QLocale("de_AT"));
        QCOMPARE(stepper.semantics().name, "Menge");
        setLanguage(QLocale("ar"));
        QCOMPARE(stepper.semantics().name, "الكمية");
        QCOMPARE(row.layoutDirection(), Qt::RightToLeft);

        // Neither has a catalog, so no translator comes or goes between them.
        setLanguage(QLocale("fi_FI"));
        QCOMPARE(stepper.semantics().name, "Quantity");
        QCOMPARE(row.layoutDirection(), Qt::LeftToRight);
        const QImage finnish = stage.screenshot();
        setLanguage(QLocale("sv_SE"));
        QCOMPARE(code.text(), "sv_SE");
        QVERIFY(stage.screenshot() != finnish);
    }

    void aSceneCanKeepItsLanguage()
    {
        test::Stage stage;
        stage.scene().setLanguage(std::make_shared<Language>(QLocale("es")));
        stage.window().setLayoutDirection(Qt::LeftToRight);
        const auto &stepper = stage.show<Row>().add<Stepper>();
        const QImage before = stage.screenshot();

        setLanguage(QLocale("ar"));
        QCOMPARE(stepper.semantics().name, "Cantidad");
        QCOMPARE(stage.screenshot(), before);
        QCOMPARE(Stepper::tr("Quantity"), "الكمية");
        QCOMPARE(QLocale(), QLocale("ar"));
    }

    void anotherThreadCanTranslateWhileTheLanguageChanges()
    {
        setLanguage(QLocale("es"));
        std::atomic<bool> isDone = false;
        QSet<QString> seen;
        QThreadPool worker;
        worker.start([&] {
            do {
                seen << Stepper::tr("Quantity");
            } while (!isDone);
        });
        for (int change = 0; change < 2000; ++change)
            setLanguage(QLocale(change % 2 ? "es" : "ar"));
        isDone = true;
        worker.waitForDone();
        QVERIFY(QSet<QString>({"Cantidad", "الكمية"}).contains(seen));
    }

    void aSubtreeCanKeepItsDirection()
    {
        test::Stage stage;
        stage.window().setLayoutDirection(Qt::RightToLeft);
        auto &pad = stage.show<Row>().add<Row>({.width = 300});
        pad.setLayoutDirection(Qt::LeftToRight);
        auto &one = pad.add<Button>("1");
        stage.scene().sync();
        QCOMPARE(one.sceneRect().left(), 500);
    }
};

TACTUS_TEST(LanguageTest)
#include "language_test.moc"
