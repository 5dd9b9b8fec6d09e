#pragma once

// This has the roles and states, and compiles in far less time than <QAccessible>.
#include <QString>
#include <QtGui/qaccessible_base.h>

#include <optional>

namespace tactus {

/// What a node is, says and can do, for assistive technology and for tests.
struct Semantics {
    enum class Action : quint8 { Press, Increase, Decrease };

    struct Range {
        qreal value;
        qreal minimum;
        qreal maximum;
        qreal step; ///< Zero where the user cannot change the value.

        bool operator==(const Range &) const = default;
    };

    QAccessible::Role role = QAccessible::NoRole; ///< A node without one is left out.
    QString name{};
    QString value{}; ///< Never a secret.
    std::optional<Range> range{};
    QAccessible::State state{};

    bool operator==(const Semantics &) const = default;
};

} // namespace tactus
