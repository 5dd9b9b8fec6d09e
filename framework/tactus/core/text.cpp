#include <tactus/core/text.h>

#include <tactus/core/guarded_call.h>

namespace tactus {

QString Text::callFunction() const
{
    QString words;
    callGuarded("A Text", [&] { words = m_plain ? m_plain() : (*m_closure)(); });
    return words;
}

} // namespace tactus
