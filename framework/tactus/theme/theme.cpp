#include <tactus/theme/theme.h>

#include <tactus/core/error.h>
#include <tactus/theme/theme_reader.h>

namespace tactus {
namespace {

Theme builtInTheme(const char *name)
{
    QString error;
    const std::optional<Theme> theme = Theme::load(QString::fromLatin1(name), &error);
    if (!theme)
        qFatal("%s", qPrintable(error));
    return *theme;
}

template <typename Read>
auto readToken(const ThemeData &theme, const QString &name, QString *error, Read read)
    -> std::optional<std::invoke_result_t<Read, ThemeValue>>
{
    try {
        // The limits on the use of tokens apply to each reading afresh.
        const ThemeValue::Tokens tokens{theme.tokens};
        const QString reference = name.startsWith(u'$') ? name : u'$' + name;
        return std::invoke(read, ThemeValue(reference, theme.files.first(), tokens));
    } catch (const detail::Error &caught) {
        detail::setError(error, caught.message());
        return std::nullopt;
    }
}

} // namespace

Theme Theme::light()
{
    static const Theme theme = builtInTheme("light");
    return theme;
}

Theme Theme::dark()
{
    static const Theme theme = builtInTheme("dark");
    return theme;
}

Theme Theme::highContrast()
{
    static const Theme theme = builtInTheme("high-contrast");
    return theme;
}

Theme Theme::compact()
{
    static const Theme theme = builtInTheme("compact");
    return theme;
}

std::optional<Theme> Theme::load(const QString &pathOrName, QString *error)
{
    return combine({pathOrName}, error);
}

std::optional<Theme> Theme::combine(const QStringList &pathsOrNames, QString *error)
{
    try {
        return Theme(std::make_shared<const ThemeData>(readTheme(pathsOrNames)));
    } catch (const detail::Error &caught) {
        detail::setError(error, caught.message());
        return std::nullopt;
    }
}

QStringList Theme::files() const
{
    return m_data->files;
}

QStringList Theme::styleNames() const
{
    QStringList names = m_data->rules.keys();
    names.sort();
    return names;
}

std::optional<QRgb> Theme::color(const QString &token, QString *error) const
{
    return readToken(*m_data, token, error, &ThemeValue::color);
}

std::optional<Length> Theme::length(const QString &token, QString *error) const
{
    return readToken(*m_data, token, error,
                     [](const ThemeValue &value) { return value.length(-10'000); });
}

std::optional<qreal> Theme::number(const QString &token, QString *error) const
{
    return readToken(*m_data, token, error,
                     [](const ThemeValue &value) { return value.number(-1e15, 1e15); });
}

std::optional<Duration> Theme::duration(const QString &token, QString *error) const
{
    constexpr int kMillisecondsInDay = 86'400'000;
    return readToken(*m_data, token, error,
                     [](const ThemeValue &value) { return value.duration(kMillisecondsInDay); });
}

} // namespace tactus
