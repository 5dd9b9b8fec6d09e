// The library is loaded at run time, so that a kiosk without Chinese neither needs nor loads it.
#include <tactus/widgets/text_entry/pinyin_dictionary.h>

#include <QLibrary>

#include <array>
#include <optional>

namespace tactus::pinyin {
namespace {

/// The functions that we use, as the library's pinyinime.h declares them.
struct Decoder {
    bool (*open)(const char *dictionary, const char *userDictionary);
    void (*reset)();
    size_t (*search)(const char *letters, size_t length);
    char16_t *(*candidate)(size_t index, char16_t *buffer, size_t capacity);
    size_t (*syllableStarts)(const quint16 *&starts);
};

std::optional<Decoder> openDecoder()
{
    QLibrary library(QStringLiteral("googlepinyin"), 0);
    const auto resolve = [&]<typename Function>(Function &function, const char *name) {
        function = reinterpret_cast<Function>(library.resolve(name));
        return function != nullptr;
    };
    Decoder decoder{};
    if (!resolve(decoder.open, "im_open_decoder") || !resolve(decoder.reset, "im_reset_search")
        || !resolve(decoder.search, "im_search") || !resolve(decoder.candidate, "im_get_candidate")
        || !resolve(decoder.syllableStarts, "im_get_spl_start_pos"))
        return std::nullopt;
    // Without a user dictionary, one customer's words cannot be offered to the next.
    if (!decoder.open(PINYIN_DICTIONARY, ""))
        return std::nullopt;
    return decoder;
}

const std::optional<Decoder> &sharedDecoder()
{
    static const std::optional<Decoder> decoder = openDecoder();
    return decoder;
}

/// Returns how many of `letters` are safe to look up at once.
///
/// The library has fixed tables of 100 milestones and 600 parsing marks, and aborts or writes past
/// them when they are full. Ambiguous syllables, as in "ananan", take about 7 milestones a letter,
/// and initials, as in "zzz", about 50 marks. Within these limits, a search for the worst
/// spellings found none that took more than 83 and 480.
qsizetype safeLength(const QString &letters)
{
    constexpr qsizetype kMostLetters = 14;
    constexpr int kMostConsonants = 10;
    int consonants = 0;
    for (qsizetype index = 0; index < letters.size(); ++index) {
        consonants += int(!QStringView(u"aeiou").contains(letters[index]));
        if (index == kMostLetters || consonants > kMostConsonants)
            return index;
    }
    return letters.size();
}

QList<Candidate> lookUp(const Decoder &decoder, const QString &letters)
{
    // People type ü as v, but the dictionary spells these two syllables with a u.
    const QByteArray spelling = letters.toLatin1().replace("lve", "lue").replace("nve", "nue");
    decoder.reset();
    const size_t count = decoder.search(spelling.constData(), spelling.size());
    const quint16 *starts = nullptr;
    const auto syllables = qsizetype(decoder.syllableStarts(starts));

    QList<Candidate> candidates;
    std::array<char16_t, kMaxLetters + 1> buffer{};
    for (size_t index = 0; index < count && syllables > 0; ++index) {
        // Each character is one syllable.
        const QString text =
            QStringView(decoder.candidate(index, buffer.data(), buffer.size())).toString();
        if (!text.isEmpty())
            candidates.append({text, starts[std::min(text.size(), syllables)]});
    }
    return candidates;
}

} // namespace

bool isAvailable()
{
    return sharedDecoder().has_value();
}

QList<Candidate> candidatesFor(const QString &letters)
{
    const std::optional<Decoder> &decoder = sharedDecoder();
    if (!decoder || letters.isEmpty())
        return {};
    const qsizetype length = safeLength(letters);
    QList<Candidate> candidates = lookUp(*decoder, letters.first(length));
    if (length == letters.size() || candidates.isEmpty())
        return candidates;

    // The cut may have split the last syllable, so only the words before it can be trusted. The
    // reading of the whole spelling is the likeliest first word, and then the reading of the rest.
    const QString likeliest = candidates.first().text;
    candidates.removeIf([&](const Candidate &one) { return one.letterCount >= length; });
    Candidate word;
    for (const Candidate &one : std::as_const(candidates)) {
        if (one.letterCount > word.letterCount && likeliest.startsWith(one.text))
            word = one;
    }
    if (word.letterCount == 0)
        return candidates;
    const QString rest = lettersAfter(letters, word);
    if (const QList<Candidate> next = candidatesFor(rest); !next.isEmpty()) {
        candidates.prepend({word.text + next.first().text,
                            int(letters.size() - rest.size()) + next.first().letterCount});
    }
    return candidates;
}

QString lettersAfter(const QString &letters, const Candidate &chosen)
{
    const QString rest = letters.mid(chosen.letterCount);
    return rest.startsWith(u'\'') ? rest.sliced(1) : rest;
}

} // namespace tactus::pinyin
