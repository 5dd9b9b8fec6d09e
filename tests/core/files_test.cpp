#include <support/suite.h>

#include <tactus/core/files.h>
#include <tactus/panel/draft_file.h>

#include <QDir>
#include <QTemporaryDir>

using namespace tactus;

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void successLeavesTheErrorAlone()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("new/file");
        QString error = "untouched";
        QVERIFY(writeFile(path, "contents", FileAccess::Usual, &error));
        QCOMPARE(readFile(path, 8, &error).value_or(""), "contents");
        QCOMPARE(error, "untouched");
    }

    void aFailureNamesThePathAndTheCause()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("file");
        QVERIFY(writeFile(file, "contents"));
        QString error;
        QVERIFY(!readFile(folder.path(), 8, &error));
        QCOMPARE(error, folder.path() + ": this is a folder, not a file");
        QVERIFY(!writeFile(file + "/inside", {}, FileAccess::Usual, &error));
        QCOMPARE(error, file + "/inside: " + qt_error_string(ENOTDIR));
        QVERIFY(!makeFolder(file + "/folder", FileAccess::Usual, &error));
        QCOMPARE(error, file + "/folder: " + qt_error_string(ENOTDIR));
        QVERIFY(!moveFile(folder.filePath("missing"), file, &error));
        QCOMPARE(error, file + ": " + qt_error_string(ENOENT));
        QVERIFY(!readFile(file, 7) && !writeFile(file + "/inside", {}));
    }

    void aDraftThatIsNotCommittedLeavesNothing()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("file");
        QVERIFY(writeFile(file, "old"));
        {
            DraftFile draft(file, FileAccess::Usual);
            QVERIFY(draft.open() && draft.write("new"));
            QVERIFY(draft.commitIfNew() == std::optional(false));
        }
        QCOMPARE(readFile(file, 8).value_or(""), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"file"});
    }
};

TACTUS_TEST(FilesTest)
#include "files_test.moc"
