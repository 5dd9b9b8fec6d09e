#include <tactus/theme/theme_reader.h>

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTextStream>

namespace tactus {
namespace {

constexpr QLatin1StringView kBuiltInFolder(":/tactus/themes/");
constexpr qint64 kMaxThemeBytes = 1 << 20;
constexpr int kMaxThemeFiles = 64;
constexpr int kMaxLikeDepth = 8;

std::optional<QString> builtInPath(const QString &name)
{
    const QString lower = name.toLower();
    if (lower == u"light" || lower == u"dark" || lower == u"high-contrast")
        return kBuiltInFolder + lower + ".json";
    return std::nullopt;
}

QJsonObject readJson(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw ThemeError(path, file.errorString());
    const QByteArray bytes = file.read(kMaxThemeBytes + 1);
    if (bytes.size() > kMaxThemeBytes)
        throw ThemeError(path, QStringLiteral("a theme file may be 1 MiB at most"));

    const QByteArray text = QTextStream(bytes).readAll().toUtf8();
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError) {
        const qsizetype line = text.left(std::max(0, error.offset - 1)).count('\n') + 1;
        throw ThemeError(QStringLiteral("%1: line %2").arg(path).arg(line),
                         "not valid JSON: " + error.errorString());
    }
    if (!document.isObject())
        throw ThemeError(path, QStringLiteral("a theme is one object in { }"));
    return document.object();
}

/// Gathers all files first, so that a token of the last one also changes the styles of the first.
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
        checkAllTokensAreUsed();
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
            const QString path = builtInPath(parent.string()).value_or(parent.path());
            if (m_open.contains(path))
                parent.fail(QStringLiteral("%1 would extend itself").arg(path));
            if (m_theme.files.size() >= kMaxThemeFiles)
                parent.fail(
                    QStringLiteral("a theme may have %1 files at most").arg(kMaxThemeFiles));
            if (!QFile::exists(path)) {
                parent.fail(QStringLiteral("%1 is no file, and not light, dark or high-contrast")
                                .arg(path));
            }
            if (!m_theme.files.contains(path))
                gather(path);
        }
    }

    void gatherSection(const ThemeValue &section)
    {
        const QString name = section.name();
        if (name == u"tokens") {
            for (const ThemeValue &token : section.members()) {
                if (!m_tokens.contains(token.name()) && !token.file().startsWith(kBuiltInFolder))
                    m_newTokens.append(token.name());
                m_tokens[token.name()] = token;
            }
        } else if (name == u"styles") {
            m_styles += section.members();
        } else if (name == u"animations") {
            m_animations += section.members();
        } else if (name == u"fonts") {
            for (const ThemeValue &font : section.elements()) {
                if (!Font::addFile(font.path()))
                    font.fail(QStringLiteral("cannot read %1 as a font").arg(font.path()));
            }
        } else if (name != u"extends") {
            section.fail(QStringLiteral(
                "a theme has only the sections extends, fonts, tokens, animations and styles"));
        }
    }

    void readStyle(const ThemeValue &style)
    {
        const QString name = style.name();
        if (const qsizetype dot = name.indexOf(u'.'); dot >= 0)
            m_theme.variants.insert(name.sliced(dot + 1));
        readState(style, m_theme.rules[name], {});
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
    }

    void readSpaces(const QString &path)
    {
        size_t step = 1;
        for (const char *name : {"Tiny", "Small", "Medium", "Large", "Huge"}) {
            const QString token = QStringLiteral("space") + name;
            if (!m_tokens.contains(token.toLower())) {
                throw ThemeError(
                    path,
                    QStringLiteral(R"(there is no token "%1"; add "extends": "light")").arg(token));
            }
            m_theme.spaces[step++] = ThemeValue(u'$' + token, path, m_tokens).length();
        }
    }

    /// A misspelt token would otherwise change nothing, and say nothing.
    void checkAllTokensAreUsed() const
    {
        for (const QString &name : m_newTokens) {
            if (const ThemeValue token = m_tokens[name]; !token.wasUsed())
                token.fail(QStringLiteral("no style uses this token; is it misspelt?"));
        }
    }

    ThemeData m_theme;
    ThemeAssets m_assets;
    ThemeValue::Tokens m_tokens;
    QList<ThemeValue> m_animations;
    QList<ThemeValue> m_styles;
    QList<ThemeValue> m_likes;
    QStringList m_newTokens;
    QStringList m_open; // The chain of files that extend one another.
};

} // namespace

ThemeData readTheme(const QStringList &pathsOrNames)
{
    return ThemeReader().read(pathsOrNames);
}

} // namespace tactus
