#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/scrolling/item_view.h>

namespace tactus {

/// Shows a model's items in a scrolling list. By default, a row shows the item's text, and an icon
/// if its `Qt::DecorationRole` is an icon name. Call `setRows` to use rows of your own.
class TACTUS_EXPORT ListView : public ItemView {
    Q_OBJECT

public:
    explicit ListView(QAbstractItemModel *model = nullptr, Qt::Orientation way = Qt::Vertical)
        : ItemView(way, false, "list", "list/row")
    {
        setModel(model);
    }

    explicit ListView(QAbstractItemModel &model, Qt::Orientation way = Qt::Vertical)
        : ListView(&model, way)
    {
    }
};

} // namespace tactus
