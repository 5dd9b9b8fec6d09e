#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/pages/popup_field.h>

namespace tactus {

/// Shows the current one of several items, and opens a popup list from which to choose another. The
/// list stays inside the window, and scrolls if needed. It makes a node for every item, so use it
/// for a few hundred items at most.
class TACTUS_EXPORT Dropdown : public PopupField {
    Q_OBJECT
    Q_PROPERTY(int currentIndex READ currentIndex WRITE setCurrentIndex NOTIFY currentIndexChanged)

public:
    static constexpr int kNone = -1;

    /// The first item starts as the current one.
    explicit Dropdown(std::vector<Text> items = {});

    int count() const { return int(m_items.size()); }
    /// Replaces the items and closes the list. The current index is kept if it is still in range.
    void setItems(std::vector<Text> items);

    int currentIndex() const { return m_current; }
    /// Makes an item current. An index that is out of range is treated as `kNone`.
    void setCurrentIndex(int index);
    void bindCurrentIndex(Source<int> source);
    /// Returns the current item's text, or an empty string if the index is `kNone`.
    QString currentText() const;

signals:
    /// Emitted for every change, whether the user or the program made it.
    void currentIndexChanged(int index);
    /// Emitted when the user picks an item, even if it was already the current one.
    void chosen(int index);

protected:
    Popup *openPopup() override;
    QStringList widestValues() const override;

private:
    void choose(int index);
    void showCurrent();

    std::vector<Text> m_items;
    int m_current = kNone;
};

} // namespace tactus
