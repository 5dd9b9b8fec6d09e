// Interprets colours, gradients and fonts. This header is not part of the public API.
#pragma once

#include <tactus/svg/tag.h>

#include <QFont>
#include <QSizeF>

namespace tactus::svg {

/// Finds the elements that "#id" and "url(#id)" refer to. A link to another file finds nothing.
class Links {
public:
    explicit Links(const Tag &root) { add(root); }

    const Tag *find(const QString &link) const;

private:
    void add(const Tag &tag);

    QHash<QString, const Tag *> m_tags;
};

/// What a shape is filled or stroked with.
struct Paint {
    QString color = QStringLiteral("black");
    const Tag *gradient = nullptr;
    qreal opacity = 1;
    bool isNone = false;
    bool followsTheme = false;
};

/// Returns the paint for `property`, which is "fill" or "stroke".
Paint paintOf(const QString &property, const Attributes &properties, const Links &links);
/// Returns an opacity from 0 to 1. An empty value gives 1.
qreal opacityOf(const QString &value);
QFont fontOf(const Attributes &properties);
/// Returns how far below its position a line of text has its baseline, in ems.
qreal baselineDropOf(const Attributes &properties);

/// Returns the attributes that give a shape its form, with lengths in user units.
Attributes geometryOf(const Tag &shape, QSizeF viewport);
/// Writes one shape and its gradients for `traceOutline`. The shape is always filled and stroked,
/// and is opaque, so that it can be restyled.
QString shapeMarkup(const QString &shape, Attributes attributes, const Attributes &properties,
                    const Links &links);

} // namespace tactus::svg
