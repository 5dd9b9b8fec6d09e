#include "targets.h"

#include <support/suite.h>

#include <QDir>
#include <QLoggingCategory>

/// Runs each fuzz target over its seeds, and over what fuzzing once found.
class InputsTest : public QObject {
    Q_OBJECT

private slots:
    void keepsItsPromises_data()
    {
        QTest::addColumn<QString>("name");
        QStringList names;
        for (const auto &[name, target] : fuzz::targets()) {
            QTest::newRow(qPrintable(name)) << name;
            names << name;
        }
        QCOMPARE(QDir(INPUTS).entryList(QDir::Dirs | QDir::NoDotAndDotDot), names);
    }

    void keepsItsPromises()
    {
        QFETCH(const QString, name);
        const QFileInfoList inputs = QDir(INPUTS "/" + name).entryInfoList(QDir::Files);
        QVERIFY(!inputs.isEmpty());
        for (const QFileInfo &input : inputs) {
            QFile file(input.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly));
            const bool isBad = input.fileName().startsWith("bad-");
            QLoggingCategory::setFilterRules(isBad ? "tactus*=false" : "");
            try {
                QVERIFY2(fuzz::targets().at(name)(file.readAll()) != isBad,
                         qPrintable(input.fileName()));
            } catch (const std::logic_error &broken) {
                QFAIL(qPrintable(input.fileName() + ": " + broken.what()));
            }
        }
    }

    void cleanup() { QLoggingCategory::setFilterRules({}); }
};

TACTUS_TEST(InputsTest)
#include "inputs_test.moc"
