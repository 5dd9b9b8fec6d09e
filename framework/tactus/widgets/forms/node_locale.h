#pragma once

#include <tactus/core/language.h>
#include <tactus/scene/scene.h>

namespace tactus {

/// Returns the language of the node's window, or null if that is the application's.
inline const Language *languageOf(const Node &node)
{
    return node.scene() ? node.scene()->language() : nullptr;
}

/// Returns the locale of the node's window. Unlike `currentLocale()`, it is right in a handler too.
inline QLocale localeOf(const Node &node)
{
    const Language::Scope speaking(languageOf(node));
    return currentLocale();
}

} // namespace tactus
