#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/scrolling/item_view.h>

namespace tactus {

/// Shows a model's items in a grid that fills line by line and scrolls vertically.
class TACTUS_EXPORT GridView : public ItemView {
    Q_OBJECT

public:
    explicit GridView(QAbstractItemModel *model = nullptr, const CellSpec &cells = {})
        : ItemView(Qt::Vertical, true, "grid", "grid/cell")
    {
        setCells(cells);
        setModel(model);
    }

    explicit GridView(QAbstractItemModel &model, const CellSpec &cells = {})
        : GridView(&model, cells)
    {
    }
};

} // namespace tactus
