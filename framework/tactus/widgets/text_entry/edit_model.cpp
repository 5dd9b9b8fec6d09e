#include <tactus/widgets/text_entry/edit_model.h>

#include <tactus/widgets/text_entry/graphemes.h>
#include <tactus/widgets/text_entry/input_mask.h>
#include <tactus/widgets/text_entry/number_validator.h>

#include <QTextBoundaryFinder>

namespace tactus {
namespace {

/// Returns the longest prefix of `text` that ends between graphemes and satisfies `fits`.
template <typename Predicate>
QString longestStart(const QString &text, Predicate fits)
{
    if (fits(text))
        return text;
    const QList<int> stops = graphemeStops(text);
    const auto tooLong = std::partition_point(stops.begin() + 1, stops.end(),
                                              [&](int stop) { return fits(text.first(stop)); });
    return text.first(*(tooLong - 1));
}

} // namespace

void EditModel::setText(const QString &text)
{
    assign(text, capacity());
    clearHistory();
}

void EditModel::amend(const QString &text, int caret)
{
    const EditHistory::State before = state();
    assign(text, caret);
    if (canUndo())
        m_history.record(before, state(), true);
    else
        clearHistory();
}

void EditModel::setMultiline(bool multiline)
{
    m_isMultiline = multiline;
    setMask(m_mask);
}

void EditModel::setMask(const QString &mask)
{
    // A typed separator ends its group in the next mask too.
    const QString kept = mask.isEmpty() ? unmaskedText() : entry();
    setText({});
    m_mask = m_isMultiline ? QString() : mask;
    m_guide.clear();
    setText(kept);
}

QString EditModel::unmaskedText() const
{
    return m_mask.isEmpty() ? m_text : InputMask(m_mask).withoutSeparators(entry());
}

QString EditModel::entry() const
{
    if (m_mask.isEmpty())
        return m_text;
    QString typed;
    for (qsizetype i = 0; i + 1 < m_stops.size(); ++i)
        typed += m_text[m_stops[i]];
    return typed;
}

void EditModel::setMaxLength(int length)
{
    if (std::exchange(m_maxLength, std::max(length, 0)) > length)
        clearHistory();
    if (!fits(m_text))
        assign(m_text, m_caret);
}

QValidator::State EditModel::verdictOn(QString text) const
{
    auto caret = int(text.size());
    return m_validator ? m_validator->validate(text, caret) : QValidator::Acceptable;
}

bool EditModel::isAcceptable() const
{
    const bool fillsMask = m_mask.isEmpty() || m_text.isEmpty()
        || InputMask(m_mask).fill(entry()).value_or(InputMask::Filled()).isComplete;
    return fillsMask && verdictOn(m_text) == QValidator::Acceptable;
}

void EditModel::setValidator(const QValidator *validator)
{
    m_validator = keepingMagnitude(validator);
}

bool EditModel::fixUp()
{
    if (!m_validator || isAcceptable())
        return false;
    QString fixed = m_text;
    m_validator->fixup(fixed);
    if (fixed == m_text || !fits(fixed) || verdictOn(fixed) != QValidator::Acceptable)
        return false;
    amend(fixed, capacity());
    return true;
}

QString EditModel::selectedText() const
{
    const auto [from, to] = std::minmax(m_anchor, m_caret);
    // Selecting all of a masked text includes the separators before its first character.
    return from == m_stops.first() && to == m_stops.last() ? m_text
                                                           : m_text.sliced(from, to - from);
}

void EditModel::select(int anchor, int caret)
{
    m_anchor = m_stops[stopIndexFrom(anchor)];
    m_caret = m_stops[stopIndexFrom(caret)];
    m_run = Run::None;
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
    m_run = Run::None;
}

bool EditModel::insert(const QString &text)
{
    if (text.isEmpty())
        return false;
    const QString typed = cleaned(text);
    const bool isKeystroke = graphemeStops(typed).size() == 2;
    const bool startsWord =
        isKeystroke && m_caret > 0 && m_text[m_caret - 1].isSpace() && !typed[0].isSpace();
    if (startsWord && m_mask.isEmpty())
        m_run = Run::None;
    return !typed.isEmpty()
        && edit(std::min(m_anchor, m_caret), std::max(m_anchor, m_caret), typed,
                isKeystroke ? Run::Typing : Run::None);
}

bool EditModel::replace(qsizetype from, qsizetype to, const QString &text)
{
    const auto bounded = [this](qsizetype wanted) {
        const auto position = int(std::clamp<qsizetype>(wanted, 0, m_text.size()));
        return position + int(position < m_text.size() && m_text[position].isLowSurrogate());
    };
    return edit(bounded(from), bounded(std::max(from, to)), cleaned(text), Run::None);
}

bool EditModel::erase(Step step, Towards towards)
{
    int other = hasSelection() ? m_anchor : stepFromCaret(step, towards);
    if (!hasSelection() && step == Step::Grapheme && other < m_caret && m_mask.isEmpty())
        other = m_caret - backspaceLength(QStringView(m_text).sliced(other, m_caret - other));
    return other != m_caret
        && edit(std::min(other, m_caret), std::max(other, m_caret), {},
                hasSelection() ? Run::None : Run::Erasing);
}

bool EditModel::undo()
{
    const bool can = canUndo();
    if (can)
        restore(m_history.undo(entry()));
    return can;
}

bool EditModel::redo()
{
    const bool can = canRedo();
    if (can)
        restore(m_history.redo(entry()));
    return can;
}

void EditModel::restore(const EditHistory::State &state)
{
    assignUnmasked(state.text, state.caret);
    select(state.anchor, state.caret);
    // The other steps would not apply to a text that came out differently.
    if (entry() != state.text)
        clearHistory();
}

void EditModel::clearHistory()
{
    m_history = {};
    m_run = Run::None;
}

void EditModel::setKeepsHistory(bool keeps)
{
    m_keepsHistory = keeps;
    clearHistory();
}

int EditModel::stopIndexFrom(int position) const
{
    return int(std::lower_bound(m_stops.begin(), m_stops.end() - 1, position) - m_stops.begin());
}

int EditModel::stepFromCaret(Step step, Towards towards) const
{
    const bool forwards = towards == Towards::End;
    const int limit = forwards ? m_stops.last() : m_stops.first();
    if (step == Step::Line || m_caret == limit)
        return limit;
    if (step == Step::Grapheme)
        return m_stops[stopIndexFrom(m_caret) + (forwards ? 1 : -1)];

    QTextBoundaryFinder finder(QTextBoundaryFinder::Word, m_text);
    finder.setPosition(m_caret);
    const auto wanted =
        forwards ? QTextBoundaryFinder::EndOfItem : QTextBoundaryFinder::StartOfItem;
    while ((forwards ? finder.toNextBoundary() : finder.toPreviousBoundary()) >= 0) {
        const int position = m_stops[stopIndexFrom(int(finder.position()))];
        if (finder.boundaryReasons() & wanted && position != m_caret)
            return position;
    }
    return limit;
}

bool EditModel::fits(const QString &text) const
{
    return text.size() <= capacity()
        && (text.size() <= m_maxLength || graphemeStops(text).size() - 1 <= m_maxLength);
}

/// Turns tabs into spaces, and removes other control characters. It reads only the start of a very
/// long text, so that a huge paste stays fast.
QString EditModel::cleaned(const QString &text) const
{
    const QChar lineBreak = m_isMultiline ? u'\n' : u' ';
    QString start = text.left(4 * qsizetype(capacity()));
    const auto isOrdinary = [&](QChar one) {
        const char16_t code = one.unicode();
        return (code >= 0x20 && code < 0x7f) || (code >= 0xa0 && code < 0x2028)
            || (code > 0x2029 && code < 0xd800) || one == lineBreak;
    };
    if (std::ranges::all_of(start, isOrdinary))
        return start;
    QString result;
    for (const uint character : start.toUcs4()) {
        if (character == '\n' || character == QChar::LineSeparator
            || character == QChar::ParagraphSeparator)
            result += lineBreak;
        else if (character == '\t')
            result += u' ';
        else if (QChar::category(character) != QChar::Other_Control
                 && character != QChar::ByteOrderMark)
            result += QStringView(QChar::fromUcs4(character));
    }
    return result;
}

std::optional<EditModel::Edited> EditModel::editedPlain(int from, int to,
                                                        const QString &typed) const
{
    const auto with = [&](const QString &middle) -> QString {
        return m_text.first(from) + middle + m_text.sliced(to);
    };
    const QString fitting =
        longestStart(typed, [&](const QString &start) { return fits(with(start)); });
    if (fitting.isEmpty() && !typed.isEmpty())
        return std::nullopt;
    const QString text = with(fitting);
    return Edited{text, text, from + int(fitting.size())};
}

std::optional<EditModel::Edited> EditModel::editedMasked(int from, int to,
                                                         const QString &typed) const
{
    const InputMask mask(m_mask);
    QString entry = this->entry();
    mask.erase(entry, stopIndexFrom(from), stopIndexFrom(to));
    const int start = std::min(stopIndexFrom(from), int(entry.size()));
    const bool mayHaveFixedStart = start == 0 && entry.isEmpty() && typed.size() > 1;
    const int end = mask.insert(entry, start, mayHaveFixedStart ? mask.entryIn(typed) : typed);
    const std::optional<InputMask::Filled> filled = mask.fill(entry);
    if (!filled || (end == start && !typed.isEmpty()))
        return std::nullopt;
    return Edited{filled->text, entry, filled->stops[end]};
}

bool EditModel::edit(int from, int to, const QString &typed, Run run)
{
    const auto result =
        m_mask.isEmpty() ? editedPlain(from, to, typed) : editedMasked(from, to, typed);
    if (!result)
        return false;
    // A validator may change both of these.
    QString edited = result->text;
    int caret = result->caret;
    if (m_validator && !edited.isEmpty()
        && m_validator->validate(edited, caret) == QValidator::Invalid) {
        if (!typed.isEmpty() || verdictOn(m_text) != QValidator::Invalid)
            return false;
    }
    const EditHistory::State before = state();
    if (edited == result->text)
        assignUnmasked(result->unmasked, caret);
    else
        assign(edited, caret);
    if (const EditHistory::State after = state(); m_keepsHistory && after.text != before.text) {
        m_history.record(before, after, run != Run::None && run == m_run);
        m_run = run;
    }
    return true;
}

void EditModel::assign(const QString &text, int caret)
{
    assignUnmasked(m_mask.isEmpty() ? text : InputMask(m_mask).entryIn(text), caret);
}

void EditModel::assignUnmasked(const QString &unmasked, int caret)
{
    if (m_mask.isEmpty()) {
        const QString fitting =
            longestStart(cleaned(unmasked), [this](const QString &start) { return fits(start); });
        m_stops = updatedStops(m_stops, m_text, fitting);
        m_text = fitting;
    } else {
        const InputMask::Filled filled =
            InputMask(m_mask).fill(unmasked).value_or(InputMask::Filled{{}, {0}, {}});
        m_text = filled.text;
        m_stops = filled.stops;
        m_guide = filled.guide;
    }
    m_anchor = m_caret = m_stops[stopIndexFrom(caret)];
}

} // namespace tactus
