#pragma once

#include <tactus/theme/properties.h>

#include <QHash>
#include <QSet>

#include <array>

namespace tactus {

/// What all files of a theme say under one name, such as "button.primary".
struct StyleRule {
    QString like; ///< Another rule to start from.
    std::array<std::vector<StyleSetter>, StyleState::kCount> settersByState;
};

struct ThemeData {
    QStringList files;
    QHash<QString, StyleRule> rules;
    QSet<QString> variants;
    std::array<Length, int(Space::Huge) + 1> spaces;
};

} // namespace tactus
