#include <tactus/theme/theme_reader.h>

#include <tactus/core/file_reading.h>
#include <tactus/core/logging.h>

#include <QFileInfo>

namespace tactus {
namespace {

constexpr int kNewestThemeFormat = 1;
constexpr QLatin1StringView kBuiltInFolder(":/tactus/themes/");
constexpr qint64 kMaxThemeBytes = 1 << 20;
constexpr int kMaxThemeFiles = 64;
constexpr int kMaxFonts = 32;
constexpr int kMaxStyleNameLength = 100;
/// The check for misspelt parts compares each style with all earlier ones, so it has a limit.
constexpr int kMostCheckedStyles = 1000;
constexpr int kMaxLikeDepth = 8;
constexpr int kMaxLikedStyles = 32;

QStringList builtInNames()
{
    return {"light", "dark", "high-contrast", "compact", "compact-dark", "compact-high-contrast"};
}

std::optional<QString> builtInPath(const QString &name)
{
    if (const QString lower = name.toLower(); builtInNames().contains(lower))
        return kBuiltInFolder + lower + ".json";
    return std::nullopt;
}

QJsonObject readJson(const QString &path)
{
    try {
        return detail::readJsonFile(path, kMaxThemeBytes);
    } catch (const detail::Error &caught) {
        throw detail::Error(caught.messageFor(path));
    }
}

/// Reads a theme in two passes. It collects all the files before it resolves any style, so that a
/// token in the last file also changes the styles of the first.
class ThemeReader {
public:
    ThemeData read(const QStringList &pathsOrNames)
    {
        for (const QString &name : pathsOrNames) {
            if (const QString path = builtInPath(name).value_or(name);
                !m_theme.files.contains(path))
                gather(path);
        }
        for (const ThemeValue &animation : std::as_const(m_animations)) {
            m_assets.animations[animation.name()] =
                std::make_shared<const Animation>(readAnimation(animation));
        }
        for (const ThemeValue &style : std::as_const(m_styles))
            readStyle(style);
        for (const ThemeValue &like : std::as_const(m_likes))
            checkLike(like);
        readSpaces(pathsOrNames.join(", "));
        checkAppTokens();
        checkAllTokensAreUsed();
        m_theme.tokens = m_tokens.byName;
        m_theme.files += m_assets.pictures.keys();
        return std::move(m_theme);
    }

private:
    void gather(const QString &path)
    {
        m_open.append(path);
        m_theme.files.append(path);
        const QList<ThemeValue> sections = ThemeValue(readJson(path), path, m_tokens).members();
        for (const ThemeValue &section : sections) {
            if (section.name() == u"format" && section.number(1, 1'000'000) > kNewestThemeFormat) {
                section.fail(QStringLiteral("this file is for a later version, as this one reads "
                                            "formats up to %1")
                                 .arg(kNewestThemeFormat));
            }
        }
        for (const ThemeValue &section : sections) {
            if (section.name() == u"extends")
                gatherParents(section);
        }
        for (const ThemeValue &section : sections)
            gatherSection(section);
        m_open.removeLast();
    }

    void gatherParents(const ThemeValue &section)
    {
        for (const ThemeValue &parent : section.elements()) {
            if (parent.string().isEmpty())
                parent.fail("this is blank; name " + builtInNames().join(u", ") + " or a file");
            const QString path = builtInPath(parent.string()).value_or(parent.path());
            if (m_open.contains(path))
                parent.fail(QStringLiteral("%1 would extend itself").arg(path));
            if (m_theme.files.contains(path))
                continue;
            if (m_theme.files.size() >= kMaxThemeFiles)
                parent.fail(
                    QStringLiteral("a theme may have %1 files at most").arg(kMaxThemeFiles));
            if (!QFileInfo(path).isFile()) {
                parent.fail(QStringLiteral("%1 is no file, and not %2")
                                .arg(path, builtInNames().join(u", ")));
            }
            gather(path);
        }
    }

    void gatherSection(const ThemeValue &section)
    {
        const QString name = section.name();
        if (name == u"tokens" || name == u"apptokens") {
            for (const ThemeValue &token : section.members()) {
                if (name == u"apptokens")
                    m_appTokens.append(token.name());
                else if (!m_tokens.byName.contains(token.name())
                         && !token.file().startsWith(kBuiltInFolder))
                    m_newTokens.append(token.name());
                m_tokens.byName[token.name()] = token;
            }
        } else if (name == u"styles") {
            m_styles += section.members();
        } else if (name == u"animations") {
            m_animations += section.members();
        } else if (name == u"fonts") {
            for (const ThemeValue &font : section.elements()) {
                if (++m_fontCount > kMaxFonts)
                    font.fail(QStringLiteral("a theme may have %1 fonts at most").arg(kMaxFonts));
                if (!Font::addFile(font.path())) {
                    font.fail(QStringLiteral(
                                  "cannot read %1 as a TrueType or OpenType file of 64 MiB at most")
                                  .arg(font.path()));
                }
            }
        } else if (name != u"extends" && name != u"format") {
            section.fail(QStringLiteral("a theme has only the sections format, extends, fonts, "
                                        "tokens, appTokens, animations and styles"));
        }
    }

    void readStyle(const ThemeValue &style)
    {
        const QString name = style.name();
        if (name.size() > kMaxStyleNameLength) {
            style.fail(QStringLiteral("a style's name may have %1 characters at most")
                           .arg(kMaxStyleNameLength));
        }
        if (!style.file().startsWith(kBuiltInFolder) && m_theme.rules.size() < kMostCheckedStyles)
            warnIfMisspelt(style);
        if (const qsizetype dot = name.indexOf(u'.'); dot >= 0)
            m_theme.variants.insert(name.sliced(dot + 1));
        readState(style, m_theme.rules[name], {});
    }

    /// This is no error, because a program may really have a part of that name.
    void warnIfMisspelt(const ThemeValue &style) const
    {
        const QString meant = m_theme.partMeantBy(style.name().section(u'.', 0, 0));
        if (!meant.isEmpty()) {
            qCWarning(logGeneral, "%s: no widget has the part \"%s\". Did you mean \"%s\"?",
                      qUtf8Printable(style.file()), qUtf8Printable(style.name()),
                      qUtf8Printable(meant));
        }
    }

    void readState(const ThemeValue &block, StyleRule &rule, StyleState current)
    {
        static const QStringList states{"", "highlighted", "pressed", "selected", "disabled"};
        for (const ThemeValue &member : block.members()) {
            const QString name = member.name();
            const qsizetype state = states.indexOf(name);
            if (state > 0 && current.state == State::Normal) {
                readState(member, rule, {State(state), current.checked});
            } else if (name == u"checked" && !current.checked) {
                readState(member, rule, {current.state, true});
            } else if (name == u"like" && current == StyleState()) {
                rule.like = member.string().toLower();
                m_likes.append(member);
            } else {
                rule.settersByState[current.index()].push_back(readProperty(member, m_assets));
            }
        }
    }

    void checkLike(const ThemeValue &like) const
    {
        QString name = like.string().toLower();
        if (!m_theme.rules.contains(name))
            like.fail(QStringLiteral("there is no style \"%1\"").arg(like.string()));
        for (int depth = 1; !name.isEmpty(); ++depth, name = m_theme.rules[name].like) {
            if (depth > kMaxLikeDepth) {
                like.fail(QStringLiteral("styles are like each other in a circle, or over %1 deep")
                              .arg(kMaxLikeDepth));
            }
        }
        // Inheriting from a variant also inherits from its part, and from whatever that is like. So
        // all of those count towards the limit.
        QStringList liked{like.string().toLower()};
        for (qsizetype i = 0; i < liked.size(); ++i) {
            const auto rule = m_theme.rules.constFind(liked[i]);
            const QString next = rule == m_theme.rules.cend() ? QString() : rule->like;
            for (const QString &other : {next, liked[i].section(u'.', 0, 0)}) {
                if (!other.isEmpty() && !liked.contains(other))
                    liked.append(other);
            }
            if (liked.size() > kMaxLikedStyles)
                like.fail(QStringLiteral("this draws on over %1 styles").arg(kMaxLikedStyles));
        }
    }

    void readSpaces(const QString &path)
    {
        size_t step = 1;
        for (const char *name : {"Tiny", "Small", "Medium", "Large", "Huge"}) {
            const QString token = QStringLiteral("space") + name;
            if (!m_tokens.byName.contains(token.toLower())) {
                throw detail::Error(
                    QStringLiteral(R"(%1: there is no token "%2"; add "extends": "light")")
                        .arg(path, token));
            }
            m_theme.spaces[step++] = ThemeValue(u'$' + token, path, m_tokens).length();
        }
    }

    /// Reads the tokens that only the application uses, so that a mistake in one shows at once.
    void checkAppTokens() const
    {
        for (const QString &name : m_appTokens) {
            if (m_tokens.usedSizes.contains(name))
                continue;
            const ThemeValue token = m_tokens.byName[name];
            const ThemeValue value = ThemeValue(u'$' + name, token.file(), m_tokens).resolved();
            if (!value.arguments(u"max").isEmpty() || value.numberWithUnit(u"mm"))
                value.length();
            else if (!value.numberWithUnit(u"ms") && !value.isNumber())
                value.colorOr(QStringLiteral(", or a length, a number or a duration"));
        }
    }

    /// Rejects a new token that nothing uses. It is most likely a misspelling, which would
    /// otherwise be silently ignored.
    void checkAllTokensAreUsed() const
    {
        for (const QString &name : m_newTokens) {
            if (!m_tokens.usedSizes.contains(name)) {
                m_tokens.byName[name].fail(
                    QStringLiteral("no style uses this token; is it misspelt? If only C++ reads "
                                   "it, put it under \"appTokens\""));
            }
        }
    }

    ThemeData m_theme;
    ThemeAssets m_assets;
    ThemeValue::Tokens m_tokens;
    QList<ThemeValue> m_animations;
    QList<ThemeValue> m_styles;
    QList<ThemeValue> m_likes;
    QStringList m_newTokens;
    QStringList m_appTokens;
    int m_fontCount = 0;
    QStringList m_open; // The files being read now, each extending the next. It detects cycles.
};

} // namespace

ThemeData readTheme(const QStringList &pathsOrNames)
{
    return ThemeReader().read(pathsOrNames);
}

} // namespace tactus
