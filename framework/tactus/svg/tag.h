// The XML of an SVG file. This header is not part of the public API.
#pragma once

#include <QHash>
#include <QString>

#include <vector>

namespace tactus::svg {

using Attributes = QHash<QString, QString>;

/// An element of the file, or the characters between elements if it has no name.
struct Tag {
    QString value(const char *attribute) const
    {
        return attributes.value(QLatin1StringView(attribute));
    }
    /// Returns all the characters inside the element.
    QString allText() const;

    QString name;
    Attributes attributes{}; ///< The names have lost their namespace prefixes.
    QString text{};
    std::vector<Tag> children{};
    int line = 0;
};

/// Parses a file, and leaves out the elements of other namespaces. It throws a detail::Error for a
/// file that is not SVG, or that is past a limit.
Tag readTags(const QByteArray &bytes);

/// Turns the rules of `<style>` elements, and then `style` attributes, into plain attributes.
void applyStyles(Tag &root);

/// Converts a length such as "3mm" to user units. Percentages and ems are shares of `whole`.
qreal lengthOf(const QString &length, qreal whole = 0);

} // namespace tactus::svg
