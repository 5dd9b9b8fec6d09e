#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/controls/segmented_control.h>

namespace tactus {

/// A row of tabs above the page of the current tab. Any node can be a page. The other pages are
/// hidden, and keep their state.
class TACTUS_EXPORT TabPages : public Column {
    Q_OBJECT
    Q_PROPERTY(int currentIndex READ currentIndex WRITE setCurrentIndex NOTIFY currentChanged)

public:
    TabPages();

    /// Makes a `T` from `arguments`, and appends it as a page. The first page becomes current.
    template <std::derived_from<Node> T, typename... Arguments>
    T &addPage(const Text &caption, Arguments &&...arguments)
    {
        T &page = m_stack.add<T>({.visible = false}, std::forward<Arguments>(arguments)...);
        addTab(caption, page);
        return page;
    }
    /// Destroys a page and its tab. If it was current, its neighbour takes over.
    void removePage(int index);

    int count() const { return m_tabs.count(); }
    /// Returns the page at `index`, or null if there is none.
    Node *page(int index) const;
    /// Returns the tab at `index`, so that you can give it an icon or disable it, or null.
    Toggle *tab(int index) const { return m_tabs.segment(index); }

    /// Returns the index of the page that is shown, or -1 if there are no pages.
    int currentIndex() const { return m_tabs.currentIndex(); }
    Node *currentPage() const { return page(currentIndex()); }
    /// Shows a page. An index that is out of range is ignored.
    void setCurrentIndex(int index);
    void bindCurrentIndex(Source<int> source);

signals:
    /// Emitted when another page is shown.
    void currentChanged(int index);
    /// Emitted after `currentChanged` if the user made the change.
    void chosen(int index);

private:
    struct Entry {
        QPointer<Toggle> tab;
        QPointer<Node> page;
    };

    void addTab(const Text &caption, Node &page);
    void showCurrentPage();

    Tabs &m_tabs;
    Node &m_stack;
    std::vector<Entry> m_entries;
};

} // namespace tactus
