#pragma once

#include <tactus/core/text.h>

#include <vector>

namespace tactus {

/// Text that is written in CommonMark. No string turns into Markdown unless you wrap it in this
/// class, so wrap only what you or the terminal's owner wrote, and pass the rest to `arg`.
///
///     Markdown(tr("Welcome, **%1**. See the [house rules](rules).")).arg(guestName)
class Markdown {
public:
    Markdown() = default;
    explicit Markdown(Text source) : m_source(std::move(source)) { }

    /// Returns a copy that shows `plain` in place of %1, or of %2 on the second call, and so on up
    /// to %9. It is put in after the Markdown has been parsed, so nothing in it can become
    /// formatting or a link. In a link's target it is percent-encoded.
    [[nodiscard]] Markdown arg(Text plain) const
    {
        Markdown filled = *this;
        filled.m_arguments.push_back(std::move(plain));
        return filled;
    }

    const Text &source() const { return m_source; }
    const std::vector<Text> &arguments() const { return m_arguments; }

private:
    Text m_source;
    std::vector<Text> m_arguments;
};

} // namespace tactus
