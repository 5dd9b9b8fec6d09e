#pragma once

#include <tactus/core/export.h>
#include <tactus/platform/input_event.h>

namespace tactus {

class FilterChain;

/// Sees a window's input before the event system does, and passes, changes, drops or delays it.
///
/// A filter that passes a press should pass what ends it, TouchCancel and FocusLost included. The
/// rest of a contact whose press was dropped is harmless. It leaves the window when destroyed.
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
