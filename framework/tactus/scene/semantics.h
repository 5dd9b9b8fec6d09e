#pragma once

// This header declares the roles and states, and compiles much faster than <QAccessible>.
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
        qreal step; ///< This is zero if the user cannot change the value.

        bool operator==(const Range &) const = default;
    };

    /// Assistive technology skips a node that has no role.
    QAccessible::Role role = QAccessible::NoRole;
    QString name{};
    QString value{}; ///< This never holds a password or a PIN.
    std::optional<Range> range{};
    QAccessible::State state{};

    bool operator==(const Semantics &) const = default;
};

} // namespace tactus
