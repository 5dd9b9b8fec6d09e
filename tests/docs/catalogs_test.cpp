#include <support/suite.h>

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

class CatalogsTest : public QObject {
    Q_OBJECT

    static QStringList placeholdersOf(const QString &text)
    {
        QStringList found;
        for (const auto &match : QRegularExpression("%L?([0-9]{1,2}|n)").globalMatch(text))
            found << match.captured(1);
        found.sort();
        return found;
    }

    /// A plural form may spell its number out, as in "one night".
    static bool keepsPlaceholders(const QString &source, const QString &words, bool isPlural)
    {
        QStringList needed = placeholdersOf(source);
        if (isPlural && !placeholdersOf(words).contains("n"))
            needed.removeAll("n");
        return placeholdersOf(words) == needed;
    }

    /// Returns one line for each fault of a catalog that lupdate has just brought up to date. It
    /// has marked the new texts, and given each plural as many forms as the language has.
    static QStringList faultsOf(const QString &path)
    {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            return {path + " is unreadable"};
        QStringList faults;
        QString source;
        bool isPlural = false;
        const auto fail = [&](const char *fault) {
            faults << QFileInfo(path).fileName() + ": \"" + source + "\" " + fault;
        };
        QXmlStreamReader xml(&file);
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            const QXmlStreamAttributes attributes = xml.attributes();
            if (xml.name() == u"message") {
                isPlural = attributes.hasAttribute("numerus");
            } else if (xml.name() == u"source") {
                source = xml.readElementText();
            } else if (xml.name() == u"translation" && attributes.hasAttribute("type")) {
                fail(attributes.value("type") == u"unfinished" ? "is missing or unfinished"
                                                               : "is no longer in the code");
                xml.skipCurrentElement();
            } else if (xml.name() == (isPlural ? u"numerusform" : u"translation")) {
                if (const QString words = xml.readElementText(); words.trimmed().isEmpty())
                    fail("has an empty translation");
                else if (!keepsPlaceholders(source, words, isPlural))
                    fail("has other placeholders");
            }
        }
        if (xml.hasError() || source.isEmpty())
            faults << path + " is damaged or empty";
        return faults;
    }

    /// Runs lupdate over `code`, on copies of the catalogs in the folder `catalogs`.
    static QStringList check(const QString &code, const QString &includes, const QString &catalogs)
    {
        const QTemporaryDir scratch;
        QStringList copies;
        for (const QFileInfo &catalog : QDir(catalogs).entryInfoList({"*.ts"})) {
            copies << scratch.filePath(catalog.fileName());
            QFile::copy(catalog.filePath(), copies.last());
            QFile::setPermissions(copies.last(), QFile::ReadOwner | QFile::WriteOwner);
        }
        QProcess lupdate;
        lupdate.start(LUPDATE_PROGRAM,
                      QStringList{"-silent", "-I", includes, code, "-ts"} + copies);
        const bool hasRun = lupdate.waitForFinished(-1) && lupdate.exitCode() == 0;
        // It warns of a class that lacks Q_OBJECT, whose texts would never be translated.
        if (const QString warnings = lupdate.readAllStandardError(); !hasRun || !warnings.isEmpty())
            return {"lupdate failed: " + warnings};
        QStringList faults;
        for (const QString &copy : std::as_const(copies))
            faults += faultsOf(copy);
        return faults;
    }

    static QStringList languagesIn(const QString &folder)
    {
        return QDir(SOURCE_DIR "/" + folder)
            .entryList({"*.ts"})
            .replaceInStrings(QRegularExpression("^[a-z]+_"), {});
    }

private slots:
    void everyTextIsTranslated_data()
    {
        QTest::addColumn<QString>("includes");
        QTest::addColumn<QString>("catalogs");
        QTest::newRow("framework/tactus") << "framework"
                                          << "framework/translations";
        QTest::newRow("kiosk_app/screens") << "kiosk_app"
                                           << "kiosk_app/screens/translations";
        QTest::newRow("kiosk_app/tickets") << "kiosk_app"
                                           << "kiosk_app/tickets/translations";
        QTest::newRow("gallery") << "."
                                 << "gallery";
    }

    void everyTextIsTranslated()
    {
        QFETCH(const QString, includes);
        QFETCH(const QString, catalogs);
        const QDir root(SOURCE_DIR);
        const QStringList faults = check(root.filePath(QTest::currentDataTag()),
                                         root.filePath(includes), root.filePath(catalogs));
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void theCafeHasTheFrameworksLanguages()
    {
        const QStringList languages = languagesIn("framework/translations");
        QVERIFY(languages.contains("zh_CN.ts"));
        QCOMPARE(languagesIn("kiosk_app/screens/translations"), languages);
        QCOMPARE(languagesIn("kiosk_app/tickets/translations"), languages);
    }

    void theCheckFindsEachKindOfFault()
    {
        const QTemporaryDir folder;
        const auto write = [&](const QString &name, const QByteArray &bytes) {
            QFile file(folder.filePath(name));
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) > 0);
        };
        const auto message = [](const QByteArray &source, const QByteArray &rest) {
            return "<message><source>" + source + "</source><translation" + rest
                + "</translation></message>";
        };
        write(
            "till.cpp",
            "class Till { Q_OBJECT void f() { add(LAZY(tr(\"New\"))); tr(\"Draft\"); tr(\"Fine\");"
            "tr(\"Pay %1\"); tr(\"%n nights\", nullptr, 2); } };");
        write("till_pl.ts",
              "<TS version='2.1' language='pl'><context><name>Till</name>"
                  + message("Draft", " type='unfinished'>Szkic") + message("Fine", ">Dobrze")
                  + message("Pay %1", ">Razem %2") + message("Gone", ">Brak")
                  + message("%n nights", "><numerusform>%n noc</numerusform>")
                        .replace("<message", "<message numerus='yes'")
                  + "</context></TS>");
        QStringList faults = check(folder.path(), folder.path(), folder.path());
        faults.removeDuplicates();
        faults.replaceInStrings("till_pl.ts: ", QString()).sort();
        QCOMPARE(
            faults,
            QStringList({"\"%n nights\" has an empty translation",
                         "\"Draft\" is missing or unfinished", "\"Gone\" is no longer in the code",
                         "\"New\" is missing or unfinished", "\"Pay %1\" has other placeholders"}));
    }
};

TACTUS_TEST(CatalogsTest)
#include "catalogs_test.moc"
