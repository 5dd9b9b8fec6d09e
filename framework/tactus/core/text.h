#pragma once

#include <QString>

#include <functional>
#include <memory>

namespace tactus {

/// Words to show: a fixed string, or a function such as `[] { return tr("Pay"); }`, which is asked
/// again when the language changes.
class Text {
public:
    Text() = default;
    Text(QString string) : m_string(std::move(string)) { }
    Text(const char *utf8) : m_string(QString::fromUtf8(utf8)) { }

    template <typename Function,
              typename = std::enable_if_t<std::is_invocable_r_v<QString, Function>>>
    Text(Function translate)
        : m_translate(std::make_shared<std::function<QString()>>(std::move(translate)))
    {
    }

    QString toString() const { return m_translate ? (*m_translate)() : m_string; }

    bool operator==(const Text &) const = default;

private:
    QString m_string;
    std::shared_ptr<const std::function<QString()>> m_translate;
};

} // namespace tactus
