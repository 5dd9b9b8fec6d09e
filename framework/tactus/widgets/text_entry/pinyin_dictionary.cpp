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
    // People type ü as v, but the dictionary spells these two syllables with a u.
    const QByteArray spelling =
        letters.left(kMaxLetters).toLatin1().replace("lve", "lue").replace("nve", "nue");
    decoder->reset();
    const size_t count = decoder->search(spelling.constData(), spelling.size());
    const quint16 *starts = nullptr;
    const auto syllables = qsizetype(decoder->syllableStarts(starts));

    QList<Candidate> candidates;
    std::array<char16_t, kMaxLetters + 1> buffer{};
    for (size_t index = 0; index < count && syllables > 0; ++index) {
        // Each character is one syllable.
        const QString text =
            QStringView(decoder->candidate(index, buffer.data(), buffer.size())).toString();
        if (!text.isEmpty())
            candidates.append({text, starts[std::min(text.size(), syllables)]});
    }
    return candidates;
}

} // namespace tactus::pinyin
