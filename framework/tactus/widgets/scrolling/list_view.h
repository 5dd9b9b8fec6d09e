#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/scrolling/item_view.h>

namespace tactus {

/// A model's items, one after another. Unless `setRows` says otherwise, a row shows the item's
/// text and, if its decoration is the name of an icon, that.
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
