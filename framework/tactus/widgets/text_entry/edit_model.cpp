#include <tactus/widgets/text_entry/edit_model.h>

#include <tactus/widgets/text_entry/number_validator.h>

#include <QTextBoundaryFinder>

namespace tactus {
namespace {

QList<int> graphemeStops(const QString &text)
{
    QList<int> stops{0};
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, text);
    while (finder.toNextBoundary() > 0)
        stops.append(int(finder.position()));
    return stops;
}

/// Turns line breaks and tabs into spaces, and removes other control characters. It reads only the
/// start of a very long text, so that a huge paste stays fast.
QString asOneLine(const QString &text)
{
    QString line;
    for (const uint character : text.left(4 * qsizetype(EditModel::kCapacity)).toUcs4()) {
        const QChar::Category category = QChar::category(character);
        if (character == '\n' || character == '\t' || category == QChar::Separator_Line
            || category == QChar::Separator_Paragraph)
            line += u' ';
        else if (category != QChar::Other_Control && character != QChar::ByteOrderMark)
            line += QStringView(QChar::fromUcs4(character));
    }
    return line;
}

/// Returns the longest prefix of `text` that ends between graphemes and satisfies `fits`.
template <typename Predicate>
QString longestStart(const QString &text, Predicate fits)
{
    const QList<int> stops = graphemeStops(text);
    const auto tooLong = std::partition_point(stops.begin() + 1, stops.end(),
                                              [&](int stop) { return fits(text.first(stop)); });
    return text.first(*(tooLong - 1));
}

QValidator::State verdictOn(QString text, const QValidator *validator)
{
    auto caret = int(text.size());
    return validator ? validator->validate(text, caret) : QValidator::Acceptable;
}

} // namespace

void EditModel::setText(const QString &text)
{
    assign(text, kCapacity);
}

void EditModel::setMaxLength(int length)
{
    m_maxLength = std::clamp(length, 0, kCapacity);
    if (!fits(m_text))
        assign(m_text, m_caret);
}

bool EditModel::isAcceptable() const
{
    return verdictOn(m_text, m_validator) == QValidator::Acceptable;
}

void EditModel::setValidator(const QValidator *validator)
{
    m_validator = keepingMagnitude(validator);
}

bool EditModel::fixUp()
{
    if (isAcceptable())
        return false;
    QString fixed = m_text;
    m_validator->fixup(fixed);
    if (!fits(fixed) || verdictOn(fixed, m_validator) != QValidator::Acceptable)
        return false;
    setText(fixed);
    return true;
}

QString EditModel::selectedText() const
{
    return m_text.sliced(std::min(m_anchor, m_caret), std::abs(m_caret - m_anchor));
}

void EditModel::select(int anchor, int caret)
{
    m_anchor = stopFrom(anchor);
    m_caret = stopFrom(caret);
}

void EditModel::selectWordAt(int position)
{
    if (m_text.isEmpty())
        return;
    QTextBoundaryFinder finder(QTextBoundaryFinder::Word, m_text);
    finder.setPosition(position);
    const auto reasons = finder.boundaryReasons();
    const bool endsWord =
        reasons & QTextBoundaryFinder::EndOfItem && !(reasons & QTextBoundaryFinder::StartOfItem);
    if (!finder.isAtBoundary() || endsWord || position >= m_text.size())
        finder.toPreviousBoundary();
    const auto start = int(finder.position());
    select(start, int(finder.toNextBoundary()));
}

void EditModel::move(Step step, Towards towards, bool extendsSelection)
{
    if (hasSelection() && !extendsSelection && step == Step::Grapheme)
        m_caret =
            towards == Towards::End ? std::max(m_anchor, m_caret) : std::min(m_anchor, m_caret);
    else
        m_caret = stepFromCaret(step, towards);
    if (!extendsSelection)
        m_anchor = m_caret;
}

bool EditModel::insert(const QString &text)
{
    const int from = std::min(m_anchor, m_caret);
    const int to = std::max(m_anchor, m_caret);
    const QString fitting = longestStart(asOneLine(text), [&](const QString &start) {
        return fits(m_text.first(from) + start + m_text.sliced(to));
    });
    return !fitting.isEmpty() && replace(from, to, fitting);
}

bool EditModel::erase(Step step, Towards towards)
{
    const int other = hasSelection() ? m_anchor : stepFromCaret(step, towards);
    return other != m_caret && replace(std::min(other, m_caret), std::max(other, m_caret), {});
}

int EditModel::stopFrom(int position) const
{
    return *std::lower_bound(m_stops.begin(), m_stops.end() - 1, position);
}

int EditModel::stepFromCaret(Step step, Towards towards) const
{
    const bool forwards = towards == Towards::End;
    const int limit = forwards ? m_stops.last() : 0;
    if (step == Step::Line || m_caret == limit)
        return limit;
    if (step == Step::Grapheme)
        return m_stops[m_stops.indexOf(m_caret) + (forwards ? 1 : -1)];

    QTextBoundaryFinder finder(QTextBoundaryFinder::Word, m_text);
    finder.setPosition(m_caret);
    const auto wanted =
        forwards ? QTextBoundaryFinder::EndOfItem : QTextBoundaryFinder::StartOfItem;
    while ((forwards ? finder.toNextBoundary() : finder.toPreviousBoundary()) >= 0) {
        const auto position = int(finder.position());
        if (finder.boundaryReasons() & wanted && m_stops.contains(position))
            return position;
    }
    return limit;
}

bool EditModel::fits(const QString &text) const
{
    return text.size() <= kCapacity
        && (text.size() <= m_maxLength || graphemeStops(text).size() - 1 <= m_maxLength);
}

bool EditModel::replace(int from, int to, const QString &with)
{
    QString edited = m_text.first(from) + with + m_text.sliced(to);
    auto caret = int(from + with.size());
    if (m_validator && !edited.isEmpty()
        && m_validator->validate(edited, caret) == QValidator::Invalid) {
        if (!with.isEmpty() || verdictOn(m_text, m_validator) != QValidator::Invalid)
            return false;
    }
    assign(edited, caret);
    return true;
}

void EditModel::assign(const QString &text, int caret)
{
    m_text = longestStart(asOneLine(text), [this](const QString &start) { return fits(start); });
    m_stops = graphemeStops(m_text);
    select(caret, caret);
}

} // namespace tactus
