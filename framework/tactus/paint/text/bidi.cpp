// Labels such as W1 and N0 are the rules of UAX #9.
#include <tactus/paint/text/bidi.h>

#include <algorithm>
#include <optional>
#include <span>

namespace tactus::text {

namespace {

using BidiClass = QChar::Direction;
using enum QChar::Direction;

constexpr int kMaxBidiLevel = 125;
constexpr size_t kMaxOpenBrackets = 63;

struct BidiUnit {
    int index;
    QChar character;
    BidiClass original;
    BidiClass type;
    quint8 level = 0;
};

template <typename... Classes>
bool isAnyOf(BidiClass type, Classes... classes)
{
    return ((type == classes) || ...);
}

bool opensIsolate(BidiClass type)
{
    return isAnyOf(type, DirLRI, DirRLI, DirFSI);
}

BidiClass directionOfLevel(int level)
{
    return level % 2 == 0 ? DirL : DirR;
}

/// Numbers count as right-to-left. ON stands for every neutral.
BidiClass strongDirection(BidiClass type)
{
    if (type == DirL)
        return DirL;
    return isAnyOf(type, DirR, DirEN, DirAN) ? DirR : DirON;
}

/// P2. For the text of an isolate, the search ends with the isolate.
std::optional<bool> startsRightToLeft(QStringView text, bool isIsolate)
{
    int depth = 0;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const BidiClass type = QChar::direction(characterAt(text, i));
        if (depth == 0 && isAnyOf(type, DirL, DirR, DirAL))
            return type != DirL;
        if (opensIsolate(type))
            ++depth;
        else if (type == DirPDI && depth > 0)
            --depth;
        else if (type == DirPDI && isIsolate)
            break;
    }
    return std::nullopt;
}

/// X1 to X9: the units that take part, with their explicit levels.
std::vector<BidiUnit> explicitLevels(QStringView text, quint8 base)
{
    struct Embedding {
        int level;
        std::optional<BidiClass> override = {};
        bool isIsolate = false;
    };
    std::vector<Embedding> stack{{base}};
    int openIsolates = 0;
    std::vector<BidiUnit> units;
    units.reserve(text.size());

    for (int i = 0; i < text.size(); ++i) {
        const BidiClass type = QChar::direction(characterAt(text, i));
        if (type == DirPDI && openIsolates > 0) {
            while (!stack.back().isIsolate)
                stack.pop_back();
            stack.pop_back();
            --openIsolates;
        } else if (type == DirPDF && stack.size() > 1 && !stack.back().isIsolate) {
            stack.pop_back();
        }

        const Embedding outer = stack.back();
        const bool opensEmbedding = isAnyOf(type, DirLRE, DirRLE, DirLRO, DirRLO);
        if (!opensEmbedding && !isAnyOf(type, DirPDF, DirBN))
            units.push_back({i, text[i], type, outer.override.value_or(type), quint8(outer.level)});
        if (!opensEmbedding && !opensIsolate(type))
            continue;

        // Nesting beyond the deepest level stays on the level that it has reached.
        const bool canNest = outer.level + 2 <= kMaxBidiLevel;
        const bool rightToLeft = isAnyOf(type, DirRLE, DirRLO, DirRLI)
            || (canNest && type == DirFSI
                && startsRightToLeft(text.sliced(i + 1), true).value_or(false));
        const int nested = rightToLeft ? (outer.level + 1) | 1 : (outer.level + 2) & ~1;
        stack.push_back({.level = canNest ? nested : outer.level, .isIsolate = !opensEmbedding});
        if (isAnyOf(type, DirLRO, DirRLO))
            stack.back().override = rightToLeft ? DirR : DirL;
        openIsolates += opensEmbedding ? 0 : 1;
    }
    return units;
}

/// Units of one level that are resolved together, skipping the isolates among them.
struct RunSequence {
    std::vector<BidiUnit> units;
    BidiClass before = DirL;
    BidiClass after = DirL;

    BidiClass embedding() const { return directionOfLevel(units.front().level); }
};

/// X10.
std::vector<RunSequence> runSequences(std::span<const BidiUnit> units, quint8 base)
{
    std::vector<RunSequence> sequences;
    std::vector<size_t> interrupted;
    size_t current = 0;
    for (size_t i = 0; i < units.size(); ++i) {
        const BidiUnit &unit = units[i];
        if (unit.original == DirPDI && !interrupted.empty()) {
            current = interrupted.back();
            interrupted.pop_back();
        } else if (i == 0 || unit.level != units[i - 1].level) {
            current = sequences.size();
            sequences.emplace_back().before =
                directionOfLevel(std::max(unit.level, i == 0 ? base : units[i - 1].level));
        }
        const bool isLast = i + 1 == units.size() || opensIsolate(unit.original);
        sequences[current].units.push_back(unit);
        sequences[current].after =
            directionOfLevel(std::max(unit.level, isLast ? base : units[i + 1].level));
        if (opensIsolate(unit.original))
            interrupted.push_back(current);
    }
    return sequences;
}

/// Gives each stretch of units that `belongs` the type that `resolve` makes of its neighbours.
void resolveStretches(RunSequence &sequence, auto belongs, auto resolve)
{
    std::vector<BidiUnit> &units = sequence.units;
    for (size_t from = 0; from < units.size(); ++from) {
        size_t to = from;
        while (to < units.size() && belongs(units[to].type))
            ++to;
        if (to == from)
            continue;
        const BidiClass type = resolve(from == 0 ? sequence.before : units[from - 1].type,
                                       to == units.size() ? sequence.after : units[to].type);
        for (; from < to; ++from)
            units[from].type = type;
    }
}

void resolveWeakTypes(RunSequence &sequence)
{
    std::vector<BidiUnit> &units = sequence.units;
    resolveStretches( // W1
        sequence, [](BidiClass type) { return type == DirNSM; },
        [](BidiClass left, BidiClass) {
            return opensIsolate(left) || left == DirPDI ? DirON : left;
        });

    BidiClass strong = sequence.before;
    for (BidiUnit &unit : units) { // W2, W3
        if (isAnyOf(unit.type, DirL, DirR, DirAL))
            strong = unit.type;
        if (unit.type == DirEN && strong == DirAL)
            unit.type = DirAN;
        else if (unit.type == DirAL)
            unit.type = DirR;
    }
    for (size_t i = 1; i + 1 < units.size(); ++i) { // W4
        const BidiClass number = units[i - 1].type;
        const bool separates = (number == DirEN && isAnyOf(units[i].type, DirES, DirCS))
            || (number == DirAN && units[i].type == DirCS);
        if (separates && units[i + 1].type == number)
            units[i].type = number;
    }
    resolveStretches( // W5
        sequence, [](BidiClass type) { return type == DirET; },
        [](BidiClass left, BidiClass right) {
            return left == DirEN || right == DirEN ? DirEN : DirON;
        });

    strong = sequence.before;
    for (BidiUnit &unit : units) { // W7
        if (isAnyOf(unit.type, DirL, DirR))
            strong = unit.type;
        else if (unit.type == DirEN && strong == DirL)
            unit.type = DirL;
    }
}

/// BD16: the positions of matching brackets, in the order in which they open.
std::vector<std::pair<size_t, size_t>> bracketPairs(std::span<const BidiUnit> units)
{
    std::vector<std::pair<size_t, size_t>> pairs;
    std::vector<size_t> open;
    for (size_t i = 0; i < units.size(); ++i) {
        const QChar character = units[i].character;
        if (units[i].type != DirON || !character.hasMirrored())
            continue;
        if (character.category() == QChar::Punctuation_Open) {
            if (open.size() == kMaxOpenBrackets)
                break;
            open.push_back(i);
            continue;
        }
        const auto match = std::find_if(open.rbegin(), open.rend(), [&](size_t opening) {
            return units[opening].character.mirroredChar() == character;
        });
        if (match != open.rend()) {
            pairs.emplace_back(*match, i);
            open.erase(match.base() - 1, open.end());
        }
    }
    std::ranges::sort(pairs);
    return pairs;
}

/// N0.
void resolveBrackets(RunSequence &sequence)
{
    std::vector<BidiUnit> &units = sequence.units;
    for (const auto &[open, close] : bracketPairs(units)) {
        BidiClass type = DirON;
        for (size_t i = open + 1; i < close && type != sequence.embedding(); ++i) {
            if (const BidiClass inside = strongDirection(units[i].type); inside != DirON)
                type = inside;
        }
        if (type == DirON)
            continue;
        if (type != sequence.embedding()) {
            size_t i = open;
            while (i > 0 && strongDirection(units[i - 1].type) == DirON)
                --i;
            type = i == 0 ? sequence.before : strongDirection(units[i - 1].type);
        }
        for (size_t i : {open, close}) {
            do {
                units[i].type = type;
            } while (++i < units.size() && units[i].original == DirNSM);
        }
    }
}

/// N1 and N2.
void resolveNeutrals(RunSequence &sequence)
{
    resolveStretches(
        sequence, [](BidiClass type) { return strongDirection(type) == DirON; },
        [&sequence](BidiClass left, BidiClass right) {
            return strongDirection(left) == strongDirection(right) ? strongDirection(left)
                                                                   : sequence.embedding();
        });
}

/// I1 and I2.
quint8 implicitLevel(const BidiUnit &unit)
{
    if (unit.type == directionOfLevel(unit.level))
        return unit.level;
    return unit.level + (unit.level % 2 == 0 && unit.type != DirR ? 2 : 1);
}

bool mayTurnText(QChar unit)
{
    constexpr char16_t kFirstRightToLeft = 0x590;
    return unit.unicode() >= kFirstRightToLeft
        && (unit.isSurrogate()
            || isAnyOf(unit.direction(), DirR, DirAL, DirAN, DirRLE, DirRLO, DirRLI));
}

} // namespace

BidiLevels BidiLevels::sliced(qsizetype from, qsizetype to) const
{
    if (levels.empty())
        return *this;
    return {base, {levels.begin() + from, levels.begin() + to}};
}

BidiLevels resolveBidi(QStringView paragraph, Qt::LayoutDirection fallback)
{
    const bool mayTurn = std::ranges::any_of(paragraph, mayTurnText);
    if (!mayTurn && fallback != Qt::RightToLeft)
        return {};
    const quint8 base = startsRightToLeft(paragraph, false).value_or(fallback == Qt::RightToLeft);
    if (!mayTurn && base == 0)
        return {};

    constexpr quint8 kUnresolved = 0xFF;
    std::vector<quint8> levels(paragraph.size(), kUnresolved);
    for (RunSequence &sequence : runSequences(explicitLevels(paragraph, base), base)) {
        resolveWeakTypes(sequence);
        resolveBrackets(sequence);
        resolveNeutrals(sequence);
        for (const BidiUnit &unit : sequence.units)
            levels[unit.index] = implicitLevel(unit);
    }
    // What X9 removed goes with the unit before it, so that a joiner does not split a run.
    for (size_t i = 0; i < levels.size(); ++i) {
        if (levels[i] == kUnresolved)
            levels[i] = i == 0 ? base : levels[i - 1];
    }
    for (qsizetype i = paragraph.size(); i > 0 && paragraph[i - 1].isSpace(); --i) // L1
        levels[i - 1] = base;
    return {base, std::move(levels)};
}

} // namespace tactus::text
