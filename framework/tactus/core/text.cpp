#include <tactus/core/text_reader.h>

#include <tactus/core/guarded_call.h>

#include <QScopedValueRollback>

namespace tactus {
namespace {

thread_local TextReader *currentReader = nullptr;

} // namespace

QString Text::readFunction() const
{
    return currentReader ? currentReader->read(*this) : TextReader::call(*this);
}

TextReader::TextReader() : m_outer(std::exchange(currentReader, this)) { }

TextReader::~TextReader()
{
    currentReader = m_outer;
}

QString TextReader::call(const Text &text)
{
    if (!text.isFunction())
        return text.m_string;
    const QScopedValueRollback<TextReader *> direct(currentReader, nullptr);
    // The function may replace the very text that holds it.
    const auto closure = text.m_closure;
    QString words;
    callGuarded("A Text", [&] { words = closure ? (*closure)() : text.m_plain(); });
    return words;
}

} // namespace tactus
