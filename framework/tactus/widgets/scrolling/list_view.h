#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/scrolling/item_view.h>

namespace tactus {

class RowMover;
class SectionHeader;

/// A button that lies hidden at the end of each row, until the user swipes the row aside.
struct RowAction {
    Text text;
    std::function<void(const QModelIndex &)> run;
    QString icon{}; ///< Where room is short, the icon is shown without the text.
    QString variant{}; ///< The built-in themes have "danger" and "quiet".
    /// If this is set, only the items that it accepts have the action.
    std::function<bool(const QModelIndex &)> appliesTo{};
};

/// Shows a model's items in a scrolling list. By default, a row shows the item's text and its
/// decoration. Call `setRows` to use rows of your own.
///
/// Sections, row actions and reordering work with any kind of row, in a vertical list.
class TACTUS_EXPORT ListView : public ItemView {
    Q_OBJECT
    Q_PROPERTY(int sectionRole READ sectionRole WRITE setSectionRole NOTIFY sectionRoleChanged)
    Q_PROPERTY(bool reorderable READ isReorderable WRITE setReorderable NOTIFY reorderableChanged)

public:
    explicit ListView(QAbstractItemModel *model = nullptr, Qt::Orientation way = Qt::Vertical);
    explicit ListView(QAbstractItemModel &model, Qt::Orientation way = Qt::Vertical)
        : ListView(&model, way)
    {
    }
    ~ListView() override;

    int sectionRole() const { return m_sectionRole; }
    /// Groups neighbouring items that have the same text in `role`, under a header with that text.
    /// The header stays at the top while its section is in view. Pass -1 for no sections.
    void setSectionRole(int role);

    /// Gives each row these actions, and a button that shows them without a swipe. One row is open
    /// at a time.
    void setRowActions(std::vector<RowAction> actions);

    bool isReorderable() const { return m_isReorderable; }
    /// Gives each row a handle by which the user can move it within its section. The model changes
    /// once, when the row is dropped. It has to implement `moveRows`, or be a QStandardItemModel,
    /// or be a QSortFilterProxyModel that only filters such a model.
    void setReorderable(bool reorderable);

signals:
    void sectionRoleChanged();
    void reorderableChanged();
    /// Emitted after the user has moved the item at `from`, which is now at `to`.
    void rowMoved(int from, int to);

protected:
    void onScrolled() override;

private:
    friend class RowFrame;
    friend class RowMover;

    bool hasFrames() const;
    std::unique_ptr<RowFrame> makeFrame() override;
    void onRowsPlaced() override;
    void onModelChanged(bool isNew) override;
    QRectF uncovered(QRectF area) const override;

    QString sectionOf(const QModelIndex &item) const;
    void placeStickyHeader();
    /// Closes the row that shows its actions, unless that is `next`.
    void setOpenRow(RowFrame *next);
    /// Selects a control in the row of `item`, or in the last row if the model is now shorter.
    void selectAfterLayout(int item, Node *(RowFrame::*control)() const);

    int m_sectionRole = -1;
    bool m_isReorderable = false;
    std::vector<RowAction> m_actions;
    QPointer<Node> m_openRow;
    SectionHeader *m_stickyHeader = nullptr;
    std::unique_ptr<RowMover> m_mover;
    FrameTask m_reselect{*this, Phase::AfterLayout};
};

} // namespace tactus
