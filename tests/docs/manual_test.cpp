#include <support/suite.h>

#include <QDir>
#include <QRegularExpression>

class ManualTest : public QObject {
    Q_OBJECT

    static QString read(const QString &path)
    {
        QFile file(root().filePath(path));
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }

    static QDir root() { return {SOURCE_DIR}; }

    static QStringList pages()
    {
        QStringList names = QDir(root().filePath("docs")).entryList({"*.md"});
        return names.replaceInStrings(QRegularExpression("^"), "docs/");
    }

    static QStringList anchorsOf(const QString &page)
    {
        QStringList anchors;
        for (const auto &heading : QRegularExpression("(?m)^#+ (.*)").globalMatch(read(page))) {
            QString words = heading.captured(1).toLower();
            anchors += words.remove(QRegularExpression("[^\\w -]")).replace(u' ', u'-');
        }
        return anchors;
    }

private slots:
    void theReadmeListsEveryPage()
    {
        QVERIFY(pages().size() > 10);
        for (const QString &page : pages())
            QVERIFY2(read("README.md").contains("](" + page + ") |"), qPrintable(page));
    }

    void linksLeadSomewhere()
    {
        const QRegularExpression code("(?s)```.*?```");
        const QRegularExpression link(R"x(\]\(([^):#]*)#?([^):]*)\))x");
        for (const QString &page : pages() + QStringList{"README.md"}) {
            for (const auto &match : link.globalMatch(read(page).remove(code))) {
                const QString file = match.captured(1);
                const QString anchor = match.captured(2);
                const QString target = file.isEmpty() ? page : QFileInfo(page).path() + '/' + file;
                QVERIFY2(root().exists(target)
                             && (anchor.isEmpty() || anchorsOf(target).contains(anchor)),
                         qPrintable(page + ": " + match.captured()));
            }
        }
    }

    void theTutorialShowsTheExamplesBuildFile()
    {
        const QString build = read("examples/ticket_machine/CMakeLists.txt");
        QVERIFY(read("docs/tutorial.md").contains("```cmake\n" + build + "```"));
    }
};

TACTUS_TEST(ManualTest)
#include "manual_test.moc"
