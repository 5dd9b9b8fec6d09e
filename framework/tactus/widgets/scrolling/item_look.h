// How the stock rows and cells show an item's data.
#pragma once

#include <tactus/widgets/button.h>

class QModelIndex;

namespace tactus {

/// Returns a model's value as text, with dates and numbers in the current locale.
QString displayText(const QVariant &value);

/// An item's `Qt::DecorationRole`, which is an icon's name, a QIcon, QPixmap, QImage or QColor.
struct Decoration {
    QString icon{};
    QImage picture{};
    QRgb swatch = 0;

    /// A QIcon is rendered for the icon size of `style`, at the scale of the scene of `node`.
    static Decoration of(const QModelIndex &item, const Node &node, const Style &style);
    /// Returns the width that the decoration takes before the text, including the gap.
    qreal width(const Style &style) const;
    /// Paints the decoration at the leading edge of `area`, which is given from left to right.
    void paint(Painter &painter, const Node &node, const QRectF &area, const Style &style) const;

    bool operator==(const Decoration &other) const
    {
        return icon == other.icon && swatch == other.swatch
            && picture.cacheKey() == other.picture.cacheKey();
    }
};

/// The default row of a list or grid.
class ItemButton : public Button {
public:
    explicit ItemButton(Part face) : Button({}, face) { }

    void bind(const QModelIndex &item);

private:
    void paint(Painter &painter) const override;
    QSizeF measure(qreal maxWidth) const override;

    Decoration m_picture; // A named icon is left to Button.
};

} // namespace tactus
