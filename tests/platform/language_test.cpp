#include <support/fixtures.h>

#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/button.h>

#include <QTranslator>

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

private slots:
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
