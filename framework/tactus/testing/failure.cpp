#include <tactus/testing/failure.h>

#include <QFileInfo>
#include <QScopedValueRollback>
#include <QTest>

#include <deque>

namespace tactus::test {
namespace {

QStringList *caughtFailures = nullptr;

/// A proxy for a test object, which catches exceptions before Qt Test does. It exposes the same
/// slots without their static entry points, so that every call goes through `qt_metacall`.
class GuardedTest final : public QObject {
public:
    explicit GuardedTest(QObject &test) : m_test(test)
    {
        for (const QMetaObject *type = test.metaObject(); type != &staticMetaObject;
             type = type->superClass()) {
            QMetaObject *derived = m_types.empty() ? nullptr : &m_types.back();
            m_types.emplace_back(*type).d.static_metacall = nullptr;
            if (derived)
                derived->d.superdata = &m_types.back();
        }
    }

    const QMetaObject *metaObject() const override
    {
        return m_types.empty() ? &staticMetaObject : &m_types.front();
    }

    int qt_metacall(QMetaObject::Call call, int id, void **arguments) override
    {
        try {
            return m_test.qt_metacall(call, id, arguments);
        } catch (const Failure &) {
            return -1;
        } catch (const std::exception &error) {
            reportFailure(QStringLiteral("Uncaught exception: ") + error.what(),
                          Caller(nullptr, 0));
            return -1;
        }
    }

private:
    QObject &m_test;
    std::deque<QMetaObject> m_types;
};

} // namespace

void reportFailure(const QString &message, Caller caller)
{
    const QString located = QStringLiteral("%1:%2: %3")
                                .arg(QFileInfo(QString::fromUtf8(caller.file)).fileName(),
                                     QString::number(caller.line), message);
    if (caughtFailures)
        caughtFailures->append(located);
    else if (QTest::currentTestFunction())
        QTest::qFail(qUtf8Printable(message), caller.file, caller.line);
    else
        qCritical("%s", qUtf8Printable(located));
}

void fail(const QString &message, Caller caller)
{
    reportFailure(message, caller);
    throw Failure(message.toStdString());
}

int run(QObject &test, const QStringList &arguments)
{
    GuardedTest guarded(test);
    return QTest::qExec(&guarded, arguments);
}

QStringList failuresOf(const std::function<void()> &code)
{
    QStringList failures;
    const QScopedValueRollback catching(caughtFailures, &failures);
    try {
        code();
    } catch (const Failure &) {
        return failures;
    }
    return failures;
}

bool hasFailed()
{
    return caughtFailures ? !caughtFailures->isEmpty() : QTest::currentTestFailed();
}

} // namespace tactus::test
