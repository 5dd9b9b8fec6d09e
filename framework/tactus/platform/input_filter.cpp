#include <tactus/platform/input_filter.h>

namespace tactus {

InputFilter::~InputFilter()
{
    if (m_chain)
        m_chain->remove(*this);
}

void InputFilter::pass(const InputEvent &event)
{
    if (m_chain) {
        const std::vector<InputFilter *> &filters = m_chain->m_filters;
        m_chain->feedFrom(std::ranges::find(filters, this) - filters.begin() + 1, event);
    }
}

FilterChain::~FilterChain()
{
    for (InputFilter *filter : m_filters)
        filter->m_chain = nullptr;
}

void FilterChain::append(InputFilter &filter)
{
    if (filter.m_chain)
        filter.m_chain->remove(filter);
    filter.m_chain = this;
    m_filters.push_back(&filter);
}

void FilterChain::prepend(InputFilter &filter)
{
    append(filter);
    std::rotate(m_filters.begin(), m_filters.end() - 1, m_filters.end());
}

void FilterChain::remove(InputFilter &filter)
{
    if (std::erase(m_filters, &filter) > 0)
        filter.m_chain = nullptr;
}

void FilterChain::feedFrom(size_t position, const InputEvent &event)
{
    if (position < m_filters.size())
        callGuarded("An input filter", [&] { m_filters[position]->filter(event); });
    else
        m_sink(event);
}

} // namespace tactus
