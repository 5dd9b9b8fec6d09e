// Usage: test-FOLDER [NAME [QT_TEST_ARGUMENTS...]]. Without a name, runs every class.
// Exits with 1 if a test failed, and otherwise with SKIP_EXIT_CODE if one was skipped.
#include <support/suite.h>

#include <tactus/testing/failure.h>

#include <QtTest/private/qtestlog_p.h>

#include <QFileInfo>

#include <map>

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using Application = QApplication;
#else
#include <QGuiApplication>
using Application = QGuiApplication;
#endif

namespace {

std::map<QString, suite::Factory> &factories()
{
    static std::map<QString, suite::Factory> all;
    return all;
}

} // namespace

bool suite::add(const char *file, Factory factory) noexcept
{
    const QString name = QFileInfo(QString::fromUtf8(file)).baseName().remove("_test");
    return factories().emplace(name, factory).second;
}

int main(int argc, char **argv)
{
    QStringList arguments(argv, argv + argc);
#ifndef TESTS_MAKE_THEIR_OWN_APPLICATION
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const Application application(argc, argv);
#endif

    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !factories().contains(wanted)) {
        qCritical("There is no %s_test.cpp in this program.", qPrintable(wanted));
        return 2;
    }

    int failures = 0;
    bool hasSkipped = false;
    for (const auto &[name, make] : factories()) {
        if (wanted.isEmpty() || name == wanted) {
            failures += tactus::test::run(*make(), arguments);
            hasSkipped = hasSkipped || QTestLog::skipCount() > 0;
        }
    }
    if (failures > 0)
        return 1;
    return hasSkipped ? SKIP_EXIT_CODE : 0;
}
