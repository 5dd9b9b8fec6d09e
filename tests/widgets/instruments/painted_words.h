// What the tests of the instruments share.
#pragma once

#include <support/fixtures.h>

namespace suite {

/// Returns the texts and the names of the icons that `node` and its parts painted last.
inline QStringList paintedWords(tactus::Node &node)
{
    node.scene()->sync();
    QStringList words;
    for (const tactus::Shape &shape : node.drawing()) {
        if (const auto *text = std::get_if<tactus::Shape::Words>(&shape.content))
            words.append(text->layout.text());
    }
    for (tactus::Node *child : node.allChildNodes())
        words += paintedWords(*child);
    return words;
}

} // namespace suite
