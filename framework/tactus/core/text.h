#pragma once

#include <tactus/core/export.h>

#include <QString>

#include <functional>
#include <memory>

namespace tactus {

/// The words that a widget shows. They are a fixed string, or a function such as
/// `[] { return tr("Pay"); }`.
///
/// A widget remembers what the function returned. It calls it again when a QProperty or a Feed that
/// it read changes, when the language changes, and after `repaint()` or `relayout()`.
class TACTUS_EXPORT Text {
public:
    Text() = default;
    Text(QString string) : m_string(std::move(string)) { }
    Text(const char *utf8) : m_string(QString::fromUtf8(utf8)) { }

    template <typename Function,
              typename = std::enable_if_t<std::is_invocable_r_v<QString, Function>>>
    Text(Function translate)
    {
        if constexpr (std::is_convertible_v<Function, PlainFunction>)
            m_plain = translate;
        else
            m_closure = std::make_shared<std::function<QString()>>(std::move(translate));
    }

    /// If the function throws, the exception is logged and the result is empty.
    QString toString() const { return isFunction() ? readFunction() : m_string; }

    /// A Text whose function captures something is equal only to copies of itself.
    bool operator==(const Text &) const = default;

private:
    friend class TextReader;
    using PlainFunction = QString (*)();

    bool isFunction() const { return m_plain || m_closure; }
    QString readFunction() const;

    QString m_string;
    PlainFunction m_plain = nullptr;
    std::shared_ptr<const std::function<QString()>> m_closure;
};

} // namespace tactus

/// Makes a Text that follows the language: `LAZY(tr("Pay"))` is short for
/// `[] { return tr("Pay"); }`, and lupdate finds the `tr()` in it as usual. It captures nothing, so
/// write the function out if the words depend on a variable.
#define LAZY(...) [] { return __VA_ARGS__; }
