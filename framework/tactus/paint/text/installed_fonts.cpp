#include <tactus/paint/text/installed_fonts.h>

#include <QGuiApplication>
#include <QLocale>

#include <fontconfig/fontconfig.h>

#include <array>
#include <map>
#include <memory>
#include <mutex>

namespace tactus::text {

namespace {

using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;

const FcChar8 *toFontconfig(const QByteArray &utf8)
{
    return reinterpret_cast<const FcChar8 *>(utf8.constData());
}

/// A QGuiApplication frees the system's font settings when it ends. This arranges the same for a
/// program without a display, such as a command that checks texts or prints a receipt.
void freeSettingsWithApplication()
{
    if (!qobject_cast<QGuiApplication *>(QCoreApplication::instance()))
        qAddPostRoutine([] { FcConfigDestroy(FcConfigGetCurrent()); });
}

/// Builds a request for a font, with the system's font settings applied to it.
Pattern requestFor(const QByteArray &family, int weight, bool italic, HanForms forms)
{
    constexpr std::array kLanguages{"", "zh-cn", "zh-tw", "zh-hk", "ja", "ko"};
    static std::once_flag firstRequest;
    std::call_once(firstRequest, freeSettingsWithApplication);
    Pattern request(FcPatternCreate(), FcPatternDestroy);
    FcPatternAddString(request.get(), FC_FAMILY, toFontconfig(family));
    FcPatternAddInteger(request.get(), FC_WEIGHT, FcWeightFromOpenType(weight));
    FcPatternAddInteger(request.get(), FC_SLANT, italic ? FC_SLANT_ITALIC : FC_SLANT_ROMAN);
    if (forms != HanForms::Unknown)
        FcPatternAddString(request.get(), FC_LANG, toFontconfig(kLanguages[size_t(forms)]));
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
    // fontconfig marks an upright font as oblique if it expects the program to slant it.
    int slant = FC_SLANT_ROMAN;
    FcMatrix *shear = nullptr;
    if (FcPatternGetMatrix(font, FC_MATRIX, 0, &shear) != FcResultMatch)
        FcPatternGetInteger(font, FC_SLANT, 0, &slant);
    // The upper half of the index names an instance of a variable font, which the weight replaces.
    return InstalledFont{reinterpret_cast<const char *>(file), unsigned(index) & 0xFFFF,
                         hasOneWeight ? FcWeightToOpenType(weight) : wantedWeight,
                         slant != FC_SLANT_ROMAN};
}

/// Returns all installed fonts in order of preference, or null if there are none. Sorting is slow,
/// so each list is kept for the life of the process.
const FcFontSet *fontsByPreference(int weight, HanForms forms)
{
    static auto *const lists = new std::map<std::pair<int, HanForms>, const FcFontSet *>;
    const auto [list, isNew] = lists->try_emplace({weight, forms});
    if (isNew) {
        const Pattern request = requestFor("sans-serif", weight, false, forms);
        FcPatternAddBool(request.get(), FC_COLOR, FcFalse);
        FcResult result{};
        list->second = FcFontSort(nullptr, request.get(), FcFalse, nullptr, &result);
    }
    return list->second;
}

} // namespace

HanForms hanFormsOf(const QString &language)
{
    const QStringView code = QStringView(language).left(language.indexOf(u'-'));
    if (code == u"ja" || code == u"ko")
        return code == u"ja" ? HanForms::Japanese : HanForms::Korean;
    if (code != u"zh" && code != u"yue")
        return HanForms::Unknown;
    const QLocale locale(language);
    if (locale.script() != QLocale::TraditionalHanScript)
        return HanForms::Simplified;
    return locale.territory() == QLocale::Taiwan ? HanForms::Traditional : HanForms::HongKong;
}

std::optional<InstalledFont> findInstalledFont(const QString &family, int weight, bool italic)
{
    const QByteArray name = family.toUtf8();
    FcResult result{};
    const Pattern request = requestFor(name, weight, italic, HanForms::Unknown);
    const Pattern match(FcFontMatch(nullptr, request.get(), &result), FcPatternDestroy);
    // For a family that it does not know, fontconfig offers a substitute.
    if (!match || !belongsTo(match.get(), name))
        return std::nullopt;
    return locate(match.get(), weight);
}

std::vector<InstalledFont> installedFontsWith(char32_t character, int weight, HanForms forms)
{
    // Rounding the weight limits the number of sorted lists to ten for each language.
    const int roundedWeight = std::max(100, (weight + 49) / 100 * 100);
    const FcFontSet *fonts = fontsByPreference(roundedWeight, forms);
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

QString fontPackageFor(char32_t character)
{
    const auto isWithin = [character](char32_t first, char32_t last) {
        return character >= first && character <= last;
    };
    if (isWithin(0x1F000, 0x1FAFF))
        return QStringLiteral("fonts-noto-color-emoji");
    if (!QChar::isPrint(character))
        return {};
    // These blocks hold Hangul, Han and kana, with their punctuation and full-width forms.
    const bool isEastAsian = isWithin(0x1100, 0x11FF) || isWithin(0x2E80, 0x9FFF)
        || isWithin(0xAC00, 0xD7FF) || isWithin(0xF900, 0xFAFF) || isWithin(0xFE30, 0xFE4F)
        || isWithin(0xFF00, 0xFFEF) || isWithin(0x20000, 0x3FFFF);
    return isEastAsian ? QStringLiteral("fonts-noto-cjk") : QStringLiteral("fonts-noto-core");
}

} // namespace tactus::text
