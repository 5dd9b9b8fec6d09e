#include <tactus/widgets/pictures/tab_pages.h>

namespace tactus {

TabPages::TabPages() : m_tabs(addPart<Tabs>()), m_stack(addPart<Node>({.grow = 1}))
{
    connect(&m_tabs, &Tabs::currentChanged, this, &TabPages::showCurrentPage);
    connect(&m_tabs, &Tabs::chosen, this, &TabPages::chosen);
}

void TabPages::addTab(const Text &caption, Node &page)
{
    const LimitChange change(*this);
    // The first tab becomes current as it is added, which is before its page is known.
    const bool wasBlocked = m_tabs.blockSignals(true);
    Toggle &added = m_tabs.addSegment(caption);
    m_tabs.blockSignals(wasBlocked);
    m_entries.push_back({&added, &page});
    if (added.isChecked())
        showCurrentPage();
}

void TabPages::removePage(int index)
{
    Toggle *leavingTab = tab(index);
    if (!checkThread() || !leavingTab)
        return;
    const LimitChange change(*this);
    const int before = currentIndex();
    Node *leavingPage = page(index);
    std::erase_if(m_entries, [&](const Entry &entry) { return entry.tab == leavingTab; });
    const bool wasBlocked = m_tabs.blockSignals(true);
    leavingTab->setChecked(false);
    leavingTab->destroy();
    m_tabs.setCurrentIndex(std::min(before - (index < before ? 1 : 0), count() - 1));
    m_tabs.blockSignals(wasBlocked);
    if (leavingPage)
        leavingPage->destroy();
    if (index <= before)
        showCurrentPage();
}

Node *TabPages::page(int index) const
{
    const Toggle *wanted = tab(index);
    const auto found =
        std::ranges::find_if(m_entries, [&](const Entry &entry) { return entry.tab == wanted; });
    return wanted && found != m_entries.end() ? found->page.data() : nullptr;
}

void TabPages::setCurrentIndex(int index)
{
    if (checkThread() && tab(index))
        m_tabs.setCurrentIndex(index);
}

void TabPages::bindCurrentIndex(Source<int> source)
{
    bindInput(&TabPages::setCurrentIndex, std::move(source), &TabPages::currentIndex,
              &TabPages::currentChanged);
}

void TabPages::showCurrentPage()
{
    const CallScope scope;
    // Hiding or showing a page runs the application's code, which may add and remove pages.
    for (const Entry &entry : std::vector(m_entries)) {
        if (entry.page && entry.page->parentNode() == &m_stack)
            entry.page->setVisible(entry.tab && entry.tab->isChecked());
    }
    TACTUS_EMIT(currentChanged(currentIndex()));
}

} // namespace tactus
