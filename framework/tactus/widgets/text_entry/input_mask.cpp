#include <tactus/widgets/text_entry/input_mask.h>

#include <algorithm>
#include <functional>
#include <vector>

namespace tactus {
namespace {

constexpr QStringView kRequiredPlaces = u"9DANXHB";
constexpr QStringView kOptionalPlaces = u"0danxhb#";

/// Digits of every script count, and are stored as 0 to 9.
QChar withPlainDigit(QChar character)
{
    return character.isDigit() ? QChar(u'0' + character.digitValue()) : character;
}

bool canEndGroup(QChar character)
{
    return (character.isPunct() || character.isSpace()) && character != InputMask::kGap;
}

} // namespace

InputMask::InputMask(QStringView pattern)
{
    // QLineEdit lets a mask end in a semicolon and the character to show in empty places.
    if (pattern.size() > 2 && pattern.last(2).startsWith(u';') && pattern.last(3)[0] != u'\\')
        pattern.chop(2);
    QChar letterCase;
    bool isEscaped = false;
    for (const QChar symbol : pattern.left(kMaxLength)) {
        const bool isLiteral = std::exchange(isEscaped, false);
        if (!isLiteral && symbol == u'\\') {
            isEscaped = true;
        } else if (!isLiteral && QStringView(u"><!").contains(symbol)) {
            letterCase = symbol;
        } else if (!isLiteral
                   && (kRequiredPlaces.contains(symbol) || kOptionalPlaces.contains(symbol))) {
            m_places.append({symbol, false, kOptionalPlaces.contains(symbol), letterCase});
        } else if (symbol.isPrint()) {
            m_places.append({symbol, true});
            m_separators += symbol;
        }
    }
    markGroupEnds();
}

/// Marks the separators between the first optional place and the last place. A minus is left out if
/// a place could take it too, because an entry could then be read in two ways.
void InputMask::markGroupEnds()
{
    const auto end =
        std::find_if_not(m_places.rbegin(), m_places.rend(), std::mem_fn(&Place::isSeparator))
            .base();
    const bool takesSigns =
        std::ranges::any_of(m_places, [](const Place &place) { return place.symbol == u'#'; });
    for (auto place = std::find_if(m_places.begin(), end, std::mem_fn(&Place::isOptional));
         place != end; ++place) {
        place->endsGroup = place->isSeparator && canEndGroup(place->symbol)
            && !(takesSigns && place->symbol == u'-');
    }
}

bool InputMask::takesOnlyDigits() const
{
    return std::ranges::all_of(m_places, [](const Place &place) {
        return place.isSeparator || QStringView(u"90Dd#Bb").contains(place.symbol);
    });
}

bool InputMask::accepts(const Place &place, QChar character) const
{
    if (character == kGap)
        return true;
    switch (place.symbol.toUpper().unicode()) {
    case u'A':
        return character.isLetter();
    case u'N':
        return character.isLetter() || character.isDigit();
    case u'X':
        return character.isPrint() && !character.isSpace() && !character.isMark()
            && (character.isLetterOrNumber() || !m_separators.contains(character));
    case u'H':
        return character.isDigit() || QStringView(u"abcdefABCDEF").contains(character);
    case u'B':
        return character == u'0' || character == u'1';
    case u'D':
        return character.isDigit() && character.digitValue() != 0;
    case u'#':
        return character.isDigit() || character == u'+' || character == u'-';
    default:
        return character.isDigit();
    }
}

std::optional<QList<int>> InputMask::match(const QString &characters, bool hasSeparators,
                                           bool toEnd) const
{
    if (characters.size() > m_places.size())
        return std::nullopt;
    // An optional place is filled if possible, and skipped otherwise. Remembering the dead ends
    // keeps a mask with many of them from taking exponential time.
    std::vector<bool> wasTried((m_places.size() + 1) * (characters.size() + 1));
    QList<int> chosen;
    const auto search = [&](const auto &self, int index) -> bool {
        const qsizetype next = chosen.size();
        const bool hasMore = next < characters.size();
        if (index == m_places.size() || (!hasMore && !toEnd))
            return !hasMore;
        const size_t state = index * (characters.size() + 1) + next;
        if (wasTried[state])
            return false;
        wasTried[state] = true;

        const Place &place = m_places[index];
        const bool fits = hasMore
            && (place.isSeparator
                    ? (hasSeparators || place.endsGroup) && characters[next] == place.symbol
                    : accepts(place, characters[next]));
        if (fits) {
            chosen.append(index);
            if (self(self, index + 1))
                return true;
            chosen.removeLast();
        }
        return (place.isSeparator ? !hasSeparators : place.isOptional) && self(self, index + 1);
    };
    return search(search, 0) ? std::optional(chosen) : std::nullopt;
}

std::optional<QList<int>> InputMask::placesOf(const QString &characters, bool hasSeparators) const
{
    const std::optional<QList<int>> complete = match(characters, hasSeparators, true);
    return complete ? complete : match(characters, hasSeparators, false);
}

std::optional<InputMask::Filled> InputMask::fill(const QString &entry) const
{
    const std::optional<QList<int>> chosen = placesOf(entry);
    if (!chosen)
        return std::nullopt;

    Filled filled;
    const auto isSeparator = [](const Place &place) { return place.isSeparator; };
    const int end = chosen->isEmpty() ? 0 : chosen->last() + 1;
    const bool isFull = end > 0 && std::all_of(m_places.begin() + end, m_places.end(), isSeparator);
    for (int index = 0; index < m_places.size(); ++index) {
        const Place &place = m_places[index];
        const qsizetype next = filled.stops.size();
        if (place.isSeparator) {
            if (chosen->value(next, -1) == index)
                filled.stops.append(int(filled.text.size()));
            (index < end || isFull ? filled.text : filled.guide) += place.symbol;
        } else if (chosen->value(next, -1) == index) {
            const QChar character = entry[next];
            filled.stops.append(int(filled.text.size()));
            filled.text += place.letterCase == u'>' ? character.toUpper()
                : place.letterCase == u'<'          ? character.toLower()
                                                    : character;
        } else if (index >= end && !place.isOptional) {
            filled.guide += kGap;
        }
    }
    filled.stops.append(int(filled.text.size()));
    filled.isComplete = !entry.isEmpty() && !entry.contains(kGap) && match(entry, false, true);
    if (!filled.guide.contains(kGap))
        filled.guide.clear();
    return filled;
}

QString InputMask::entryIn(const QString &text) const
{
    QString entry;
    if (const std::optional<QList<int>> chosen = placesOf(text, true)) {
        for (qsizetype i = 0; i < text.size(); ++i) {
            if (const Place &place = m_places[chosen->at(i)]; !place.isSeparator || place.endsGroup)
                entry += withPlainDigit(text[i]);
        }
        erase(entry, 0, 0); // This drops any gaps at the end.
        return entry;
    }

    // The digits of a fixed start, such as a country code, must not be read as part of the entry.
    QString start;
    for (qsizetype i = 0; i < m_places.size() && m_places[i].isSeparator; ++i)
        start += m_places[i].symbol;
    start.removeIf([](QChar symbol) { return QStringView(u" (-").contains(symbol); });
    const QString rest = text.trimmed();
    insert(entry, 0, rest.startsWith(start) ? rest.sliced(start.size()) : rest);
    return entry;
}

QString InputMask::withoutSeparators(const QString &entry) const
{
    const QList<int> chosen = placesOf(entry).value_or(QList<int>());
    QString characters;
    for (qsizetype i = 0; i < chosen.size(); ++i) {
        if (!m_places[chosen[i]].isSeparator)
            characters += entry[i];
    }
    return characters;
}

QString InputMask::readingsOf(QChar typed, const QString &characters) const
{
    QString readings = typed == kGap ? QString() : withPlainDigit(typed);
    // People part the groups in their own way, and the number keys have no colon.
    for (const Place &place : m_places) {
        if (place.endsGroup && canEndGroup(typed) && !characters.contains(place.symbol)
            && !readings.contains(place.symbol))
            readings += place.symbol;
    }
    return readings;
}

int InputMask::insert(QString &entry, int index, const QString &characters) const
{
    const QString start = characters.left(8 * qsizetype(kMaxLength));
    for (const QChar typed : start) {
        for (const QChar character : readingsOf(typed, start)) {
            const bool fillsGap = index < entry.size() && entry[index] == kGap;
            const QString longer =
                entry.first(index) + character + entry.sliced(index + int(fillsGap));
            const std::optional<QList<int>> chosen = match(longer, false, false);
            const auto isSeparator = [&](int at) {
                return at < 0 || (at < chosen->size() && m_places[chosen->at(at)].isSeparator);
            };
            // A separator ends a group only if there is something in it.
            if (chosen
                && !(isSeparator(index) && (isSeparator(index - 1) || isSeparator(index + 1)))) {
                entry = longer;
                ++index;
                break;
            }
        }
    }
    return index;
}

void InputMask::erase(QString &entry, int from, int to) const
{
    const QString shorter = entry.first(from) + entry.sliced(to);
    if (match(shorter, false, false)) {
        entry = shorter;
    } else if (const std::optional<QList<int>> chosen = placesOf(entry)) {
        for (int i = from; i < to; ++i) {
            if (!m_places[chosen->at(i)].isSeparator)
                entry[i] = kGap;
        }
    }
    while (entry.endsWith(kGap))
        entry.chop(1);
}

} // namespace tactus
