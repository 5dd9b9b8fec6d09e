#include <tactus/paint/text/installed_fonts.h>

#include <fontconfig/fontconfig.h>

#include <map>
#include <memory>

namespace tactus::text {

namespace {

using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;

const FcChar8 *toFontconfig(const QByteArray &utf8)
{
    return reinterpret_cast<const FcChar8 *>(utf8.constData());
}

/// Builds a request for an upright font, with the system's font settings applied to it.
Pattern requestFor(const QByteArray &family, int weight)
{
    Pattern request(FcPatternCreate(), FcPatternDestroy);
    FcPatternAddString(request.get(), FC_FAMILY, toFontconfig(family));
    FcPatternAddInteger(request.get(), FC_WEIGHT, FcWeightFromOpenType(weight));
    FcConfigSubstitute(nullptr, request.get(), FcMatchPattern);
    FcDefaultSubstitute(request.get());
    return request;
}

bool hasFlag(const FcPattern *font, const char *property)
{
    FcBool value = FcFalse;
    return FcPatternGetBool(font, property, 0, &value) == FcResultMatch && value;
}

bool belongsTo(const FcPattern *font, const QByteArray &family)
{
    // A font can name its family in several languages.
    FcChar8 *name = nullptr;
    for (int i = 0; FcPatternGetString(font, FC_FAMILY, i, &name) == FcResultMatch; ++i) {
        if (FcStrCmpIgnoreCase(name, toFontconfig(family)) == 0)
            return true;
    }
    return false;
}

/// Returns nothing for a font of black-and-white bitmaps, because those cannot be scaled.
std::optional<InstalledFont> locate(const FcPattern *font, int wantedWeight)
{
    FcChar8 *file = nullptr;
    if (FcPatternGetString(font, FC_FILE, 0, &file) != FcResultMatch
        || !(hasFlag(font, FC_OUTLINE) || hasFlag(font, FC_COLOR)))
        return std::nullopt;
    int index = 0;
    FcPatternGetInteger(font, FC_INDEX, 0, &index);
    // A variable font states a range of weights instead of a number.
    int weight = 0;
    const bool hasOneWeight = FcPatternGetInteger(font, FC_WEIGHT, 0, &weight) == FcResultMatch;
    // The upper half of the index names an instance of a variable font, which the weight replaces.
    return InstalledFont{reinterpret_cast<const char *>(file), unsigned(index) & 0xFFFF,
                         hasOneWeight ? FcWeightToOpenType(weight) : wantedWeight};
}

/// Returns all installed fonts in order of preference, or null if there are none. Sorting is slow,
/// so each list is kept for the life of the process.
const FcFontSet *fontsByPreference(int weight)
{
    static auto *const lists = new std::map<int, const FcFontSet *>;
    const auto [list, isNew] = lists->try_emplace(weight);
    if (isNew) {
        const Pattern request = requestFor("sans-serif", weight);
        FcPatternAddBool(request.get(), FC_COLOR, FcFalse);
        FcResult result{};
        list->second = FcFontSort(nullptr, request.get(), FcFalse, nullptr, &result);
    }
    return list->second;
}

} // namespace

std::optional<InstalledFont> findInstalledFont(const QString &family, int weight)
{
    const QByteArray name = family.toUtf8();
    FcResult result{};
    const Pattern match(FcFontMatch(nullptr, requestFor(name, weight).get(), &result),
                        FcPatternDestroy);
    // For a family that it does not know, fontconfig offers a substitute.
    if (!match || !belongsTo(match.get(), name))
        return std::nullopt;
    return locate(match.get(), weight);
}

std::vector<InstalledFont> installedFontsWith(char32_t character, int weight)
{
    // Rounding the weight limits the number of sorted lists to ten.
    const int roundedWeight = std::max(100, (weight + 49) / 100 * 100);
    const FcFontSet *fonts = fontsByPreference(roundedWeight);
    std::vector<InstalledFont> found;
    for (int i = 0; fonts && i < fonts->nfont; ++i) {
        FcCharSet *characters = nullptr;
        if (FcPatternGetCharSet(fonts->fonts[i], FC_CHARSET, 0, &characters) != FcResultMatch
            || !FcCharSetHasChar(characters, character))
            continue;
        if (std::optional<InstalledFont> font = locate(fonts->fonts[i], roundedWeight))
            found.push_back(std::move(*font));
    }
    return found;
}

} // namespace tactus::text
