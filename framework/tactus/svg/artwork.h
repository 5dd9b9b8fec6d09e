// An SVG file as a flat list of filled paths. This header is not part of the public API.
#pragma once

#include <QBrush>
#include <QFont>
#include <QHash>
#include <QPainterPath>
#include <QTransform>

#include <optional>
#include <vector>

namespace tactus::svg {

/// One area of one colour, gradient or picture. A stroke is stored as the area that it covers.
struct Mark {
    enum class Kind : quint8 { Fill, Stroke, Text, Picture };

    /// What it takes to make the path of a line of text.
    struct Lettering {
        QString original;
        QFont font; ///< It has no families if the file names none.
        qreal size;
        QPointF origin;
        qreal anchor; ///< The share of the width that lies before the origin.
    };

    void setPath(const QPainterPath &local);
    void setText(const QString &text, const QStringList &fallbackFamilies);
    /// Whether a finger that covers `area`, in the artwork's coordinates, is on the mark.
    bool touches(const QRectF &area) const;

    Kind kind;
    int group;
    QTransform transform;
    QBrush brush{}; ///< This is Qt::NoBrush for a fill or stroke of "none".
    qreal opacity = 1;
    bool followsTheme = false; ///< The file gives its colour as currentColor.
    bool isSolid = true; ///< Whether a finger can hit it. An unfilled shape can be if it is closed.
    std::optional<Lettering> lettering{};
    std::optional<QPainterPath> clip{}; ///< This is in the artwork's coordinates.
    QPainterPath path{};
    QRectF bounds{};
};

/// An element of the file that has a name, or is hidden or faded. Its marks are consecutive.
struct Group {
    int parent;
    size_t firstMark;
    size_t endMark = 0;
    QString title{};
    bool isHidden = false;
    qreal opacity = 1;
};

struct Artwork {
    QRectF viewBox;
    QSizeF size{0, 0};
    std::vector<Mark> marks; ///< These run from back to front.
    std::vector<Group> groups; ///< The first is the whole file, and a parent precedes its children.
    QHash<QString, int> groupsByName;
};

} // namespace tactus::svg
