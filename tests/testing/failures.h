#pragma once

#include <support/fixtures.h>

#include <QRegularExpression>

namespace suite {

/// The failures of `code`, a line each.
inline QString failureOf(const std::function<void()> &code)
{
    return tactus::test::failuresOf(code).join('\n');
}

/// The path that a failure gives after "label: ".
inline QString pathIn(const QString &failure, const QString &label)
{
    return QRegularExpression(label + ": (.+)").match(failure).captured(1);
}

} // namespace suite

#define VERIFY_CONTAINS(text, part)                                                                \
    do {                                                                                           \
        const QString &whole = (text);                                                             \
        QVERIFY2(whole.contains(part), qPrintable("Got: " + whole));                               \
    } while (false)
