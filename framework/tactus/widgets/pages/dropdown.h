#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/clickable.h>

namespace tactus {

class Modal;

/// Shows one of several items, and opens a list beside itself to choose from. The list stays
/// inside the window and scrolls. It has a node for each item, so it suits up to a few hundred.
class TACTUS_EXPORT Dropdown : public Clickable {
    Q_OBJECT

public:
    static constexpr int kNone = -1;

    /// Starts on the first item.
    explicit Dropdown(std::vector<Text> items = {});

    int count() const { return int(m_items.size()); }
    /// Closes the list. The current index stays if there still is such an item.
    void setItems(std::vector<Text> items);

    int currentIndex() const { return m_current; }
    /// An index that no item has becomes `kNone`.
    void setCurrentIndex(int index);
    /// Empty for `kNone`.
    QString currentText() const;
    /// What it says while the index is `kNone`.
    void setPlaceholder(const Text &text);

    bool isOpen() const;
    void close();

signals:
    /// By the user or by the program.
    void currentIndexChanged(int index);
    /// The user has picked an item, which may be the one that was current.
    void chosen(int index);

protected:
    void activate() override;
    void paint(Painter &painter) const override;
    /// As wide as its widest item, so that choosing moves nothing.
    QSizeF measure(qreal maxWidth) const override;
    Semantics describe() const override;

private:
    void choose(int index);
    void showCurrent();

    std::vector<Text> m_items;
    Text m_placeholder;
    QPointer<Modal> m_list;
    int m_current = kNone;
};

} // namespace tactus
