#pragma once

#include <QTextBoundaryFinder>

namespace tactus::text {

/// Finds the places in a text where a new line may start. The text has to outlive this object.
class LineBreaks {
public:
    explicit LineBreaks(QStringView text) : m_text(text), m_finder(QTextBoundaryFinder::Line, text)
    {
    }

    bool isAt(qsizetype position)
    {
        // Qt 6.4 takes numbers with a space between them, such as a date and a time, for one word.
        const auto isDigit = [](QChar unit) { return unit.isDigit(); };
        if (position > 0 && m_text[position - 1] == u' '
            && !m_text.sliced(position).startsWith(u' ')
            && std::ranges::any_of(m_text.mid(position, 2), isDigit))
            return true;
        m_finder.setPosition(position);
        return m_finder.isAtBoundary();
    }

private:
    QStringView m_text;
    QTextBoundaryFinder m_finder;
};

} // namespace tactus::text
