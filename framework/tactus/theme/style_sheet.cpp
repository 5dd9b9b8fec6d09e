#include <tactus/theme/style_sheet.h>

#include <tactus/core/language.h>
#include <tactus/core/logging.h>
#include <tactus/paint/color.h>
#include <tactus/theme/theme_data.h>

#include <set>
#include <unordered_map>

namespace tactus {
namespace {

template <typename Value>
Value cachedToken(QHash<QString, Value> &known, const Theme &theme, const QString &token,
                  std::optional<Value> (Theme::*read)(const QString &, QString *) const,
                  Value fallback = {})
{
    if (const auto found = known.constFind(token); found != known.cend())
        return *found;
    QString error;
    const std::optional<Value> value = (theme.*read)(token, &error);
    if (!value)
        qCWarning(logGeneral, "%s", qUtf8Printable(error));
    return known[token] = value.value_or(fallback);
}

void applyTint(Style &style, QRgb tint)
{
    style.box.fill = over(tint, style.box.fill);
    if (style.gradient && qAlpha(tint) > 0) {
        Gradient tinted = *style.gradient;
        for (Gradient::Stop &stop : tinted.stops)
            stop.color = over(tint, stop.color);
        style.gradient = std::make_shared<const Gradient>(std::move(tinted));
    }
}

} // namespace

struct StyleSheet::Cache {
    struct Key {
        quint64 part;
        QString variant;
        int state;

        bool operator==(const Key &) const = default;
    };
    struct KeyHash {
        size_t operator()(const Key &key) const { return qHash(key.variant, key.part + key.state); }
    };

    std::unordered_map<Key, Style, KeyHash> styles;
    QStringList unknownVariants;
    QList<quint64> checkedParts;
    QHash<QString, QRgb> colors;
    QHash<QString, Length> lengths;
    QHash<QString, qreal> numbers;
    QHash<QString, Duration> durations;
};

StyleSheet::StyleSheet(Environment environment)
    : m_environment(std::move(environment)),
      m_language(currentLocale().bcp47Name()),
      m_cache(std::make_unique<Cache>())
{
}

StyleSheet::~StyleSheet() = default;

const Style &StyleSheet::style(Part part, const QString &variant, StyleState state) const
{
    Cache::Key key{part.hash(), variant, state.index()};
    if (const auto known = m_cache->styles.find(key); known != m_cache->styles.end())
        return known->second;

    const QString lower = variant.toLower();
    if (!lower.isEmpty() && !m_environment.theme.m_data->variants.contains(lower)
        && !m_cache->unknownVariants.contains(lower)) {
        m_cache->unknownVariants.append(lower);
        qCWarning(logGeneral, "The theme has no style \"%s.%s\".", qPrintable(part.name()),
                  qPrintable(variant));
    }
    if (!m_cache->checkedParts.contains(part.hash())) {
        m_cache->checkedParts.append(part.hash());
        const ThemeData &theme = *m_environment.theme.m_data;
        const QString name = part.name().toLower();
        if (const QString meant = theme.rules.contains(name) ? QString() : theme.partMeantBy(name);
            !meant.isEmpty()) {
            qCWarning(logGeneral, "The theme has no part \"%s\". Did you mean \"%s\"?",
                      qUtf8Printable(name), qUtf8Printable(meant));
        }
    }
    return m_cache->styles.emplace(std::move(key), resolve(part.name().toLower(), lower, state))
        .first->second;
}

qreal StyleSheet::pixels(const Spacing &spacing) const
{
    return pixels(spacing.step ? m_environment.theme.m_data->spaces[size_t(*spacing.step)]
                               : spacing.length);
}

QRgb StyleSheet::color(const QString &token) const
{
    return cachedToken(m_cache->colors, m_environment.theme, token, &Theme::color,
                       qRgb(255, 0, 255));
}

qreal StyleSheet::length(const QString &token) const
{
    return pixels(cachedToken(m_cache->lengths, m_environment.theme, token, &Theme::length));
}

qreal StyleSheet::number(const QString &token) const
{
    return cachedToken(m_cache->numbers, m_environment.theme, token, &Theme::number);
}

Duration StyleSheet::duration(const QString &token) const
{
    return cachedToken(m_cache->durations, m_environment.theme, token, &Theme::duration);
}

Style StyleSheet::resolve(const QString &part, const QString &variant, StyleState state) const
{
    Rules rules;
    collectRules(QStringLiteral("*"), {}, rules);
    collectRules(part, variant, rules);

    // The set orders the layers from general to specific: the plain style, then checked, then the
    // state, then the state while checked. Later layers override earlier ones.
    StyleDraft draft;
    draft.font.language = m_language;
    draft.pixelsPerMm = m_environment.pixelsPerMm;
    for (const int layer : std::set{0, StyleState{.checked = state.checked}.index(),
                                    StyleState{state.state}.index(), state.index()}) {
        for (const StyleRule *rule : rules) {
            for (const StyleSetter &apply : rule->settersByState[layer])
                apply(draft);
        }
    }

    Style &result = draft.style;
    applyTint(result, draft.tint);
    draft.font.size *= m_environment.textScale;
    result.iconSize *= m_environment.textScale;
    result.text.font = Font(draft.font);
    if (m_environment.reducedMotion) {
        result.transition = {};
        if (result.animation) {
            result.animation =
                std::make_shared<const Animation>(Animation{{}, {result.animation->frames.back()}});
        }
    }
    return result;
}

void StyleSheet::collectRules(const QString &name, const QString &variant, Rules &rules) const
{
    const QHash<QString, StyleRule> &all = m_environment.theme.m_data->rules;
    const qsizetype dot = name.indexOf(u'.');
    const QString part = name.left(dot);
    const auto add = [&](const QString &ruleName, const QString &inheritedVariant) {
        const auto rule = all.constFind(ruleName);
        if (rule == all.cend() || std::ranges::count(rules, &*rule) > 0)
            return;
        // The rule is added before its `like` is followed, so that a cycle cannot enter it twice.
        // It is then moved behind the rules that it inherits from.
        rules.push_back(&*rule);
        const auto position = qsizetype(rules.size()) - 1;
        if (!rule->like.isEmpty())
            collectRules(rule->like, inheritedVariant, rules);
        std::rotate(rules.begin() + position, rules.begin() + position + 1, rules.end());
    };
    add(part, variant);
    if (dot >= 0)
        add(name, {});
    if (!variant.isEmpty())
        add(part + u'.' + variant, {});
}

} // namespace tactus
