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

} // namespace tactus
