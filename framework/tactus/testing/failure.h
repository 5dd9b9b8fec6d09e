// The functions through which the test kit reports failures.
#pragma once

#include <tactus/core/export.h>

#include <QStringList>

#include <functional>
#include <stdexcept>

class QObject;

namespace tactus::test {

/// A file and a line. As a default argument, it records where the function was called from. It
/// stands in for std::source_location, which Clang 14 lacks.
struct Caller {
#if defined(__GNUC__) || defined(_MSC_VER)
    explicit Caller(const char *file = __builtin_FILE(), int line = __builtin_LINE())
#else
    explicit Caller(const char *file = "", int line = 0)
#endif
        : file(file), line(line)
    {
    }

    const char *file;
    int line;
};

/// Thrown to end a test function after its failure has been reported.
struct Failure : std::runtime_error {
    using runtime_error::runtime_error;
};

/// Marks the current test function as failed, and returns. Outside a test, logs the message.
TACTUS_EXPORT void reportFailure(const QString &message, Caller caller = Caller());
/// Like `reportFailure`, but then throws a Failure to end the test function.
[[noreturn]] TACTUS_EXPORT void fail(const QString &message, Caller caller = Caller());

/// Like `QTest::qExec`, but an exception ends only the test function that it came from. Under
/// `QTEST_MAIN`, it would end the program.
TACTUS_EXPORT int run(QObject &test, const QStringList &arguments);

/// Runs `code`, and returns its failures as "file.cpp:12: message" instead of reporting them.
TACTUS_EXPORT QStringList failuresOf(const std::function<void()> &code);

/// Whether the test function, or the code in `failuresOf`, has failed already.
TACTUS_EXPORT bool hasFailed();

} // namespace tactus::test

/// Use this instead of `QTEST_MAIN`. It runs the tests offscreen, so they need no display.
#define TACTUS_TEST_MAIN(Class)                                                                    \
    int main(int argc, char **argv)                                                                \
    {                                                                                              \
        qputenv("QT_QPA_PLATFORM", "offscreen");                                                   \
        const QGuiApplication application(argc, argv);                                             \
        Class instance;                                                                            \
        return tactus::test::run(instance, QGuiApplication::arguments());                          \
    }
