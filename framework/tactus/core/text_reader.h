#pragma once

#include <tactus/core/export.h>
#include <tactus/core/text.h>

namespace tactus {

/// While a reader lives, `Text::toString` on its thread asks it in place of calling a function.
/// This is how a node remembers and follows its texts, without any widget having to take part.
class TACTUS_EXPORT TextReader {
public:
    TextReader();
    Q_DISABLE_COPY_MOVE(TextReader)

    virtual QString read(const Text &text) = 0;

    static bool isFunction(const Text &text) { return text.isFunction(); }
    /// Whether `text` is the only copy left of a function that captures something.
    static bool isLastCopy(const Text &text) { return text.m_closure.use_count() == 1; }
    /// Calls the function of `text`, with no reader in effect.
    static QString call(const Text &text);

protected:
    ~TextReader();

private:
    TextReader *m_outer;
};

} // namespace tactus
