#include <tactus/theme/theme_data.h>

namespace tactus {
namespace {

/// Whether one letter is missing, extra or wrong, or two letters next to each other are swapped.
bool isOneSlipApart(QStringView one, QStringView other)
{
    const auto dropCommon = [&](auto letterOf, auto drop) {
        while (!one.isEmpty() && !other.isEmpty() && letterOf(one) == letterOf(other)) {
            one = drop(one);
            other = drop(other);
        }
    };
    dropCommon([](QStringView word) { return word.front(); },
               [](QStringView word) { return word.sliced(1); });
    dropCommon([](QStringView word) { return word.back(); },
               [](QStringView word) { return word.chopped(1); });
    const bool isSwap =
        one.size() == 2 && other.size() == 2 && one[0] == other[1] && one[1] == other[0];
    return isSwap || std::max(one.size(), other.size()) == 1;
}

} // namespace

QString ThemeData::partMeantBy(const QString &part) const
{
    // Short words are too often one letter away from each other.
    constexpr qsizetype kShortestChecked = 5;
    QString meant;
    for (auto rule = rules.keyBegin(); rule != rules.keyEnd(); ++rule) {
        const QStringView known = QStringView(*rule).left(rule->indexOf(u'.'));
        if (known == part)
            return {};
        if (known.size() >= kShortestChecked && isOneSlipApart(known, part))
            meant = known.toString();
    }
    return meant;
}

} // namespace tactus
