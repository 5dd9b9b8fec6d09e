#pragma once

#include <tactus/core/export.h>
#include <tactus/platform/input_event.h>

namespace tactus {

class FilterChain;

/// Sees a window's input before the event system does, and can pass, change, drop or delay it.
///
/// A filter that passes a press should also pass the event that ends it, which may be TouchCancel
/// or FocusLost. If it drops a press, passing that contact's later events is harmless. Destroying a
/// filter removes it from its window.
class TACTUS_EXPORT InputFilter {
public:
    InputFilter() = default;
    virtual ~InputFilter();
    Q_DISABLE_COPY_MOVE(InputFilter)

protected:
    virtual void filter(const InputEvent &event) = 0;
    /// Hands an event to the next filter, now or at any later time.
    void pass(const InputEvent &event);

private:
    friend class FilterChain;

    FilterChain *m_chain = nullptr;
};

/// The filters of one window, in the order in which they were added.
class TACTUS_EXPORT FilterChain {
public:
    using Sink = std::function<void(const InputEvent &)>;

    explicit FilterChain(Sink sink) : m_sink(std::move(sink)) { }
    ~FilterChain();
    Q_DISABLE_COPY_MOVE(FilterChain)

    void append(InputFilter &filter);
    void prepend(InputFilter &filter);
    void remove(InputFilter &filter);
    void feed(const InputEvent &event) { feedFrom(0, event); }

private:
    friend class InputFilter;

    void feedFrom(size_t position, const InputEvent &event);

    std::vector<InputFilter *> m_filters;
    Sink m_sink;
};

} // namespace tactus
