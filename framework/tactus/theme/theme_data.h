#pragma once

#include <tactus/theme/properties.h>

#include <QHash>
#include <QSet>

#include <array>

namespace tactus {

/// Collects the properties that all of a theme's files give for one style name, such as
/// "button.primary".
struct StyleRule {
    QString like; ///< The name of the rule that this one inherits from, if any.
    std::array<std::vector<StyleSetter>, StyleState::kCount> settersByState;
};

struct ThemeData {
    QStringList files;
    QHash<QString, StyleRule> rules;
    QSet<QString> variants;
    std::array<Length, int(Space::Huge) + 1> spaces;
    QMap<QString, ThemeValue> tokens; ///< Read them only through a `$name` with Tokens of your own.

    /// If no rule styles `part`, but one styles a part that is a single typing error away, this
    /// returns that part. Programs may name parts of their own, so only a near miss is suspect.
    QString partMeantBy(const QString &part) const;
};

} // namespace tactus
