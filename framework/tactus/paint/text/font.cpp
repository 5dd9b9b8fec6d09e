#include <tactus/paint/text/font.h>

#include <tactus/paint/text/font_library.h>
#include <tactus/paint/text/installed_fonts.h>
#include <tactus/paint/text/shaped_line.h>

#include <QFont>

namespace tactus {

Font::Font(const FontSpec &spec) : m_spec(spec)
{
    // The limit keeps the coordinates of a line within an int. A size of NaN becomes 0, so that a
    // font always equals itself.
    constexpr qreal kLargestSize = 100'000;
    m_spec.size = spec.size > 0 ? std::min(spec.size, kLargestSize) : 0;
    m_spec.weight = std::clamp(spec.weight, 1, 1000);
}

bool Font::addFile(const QString &path)
{
    return text::FontLibrary::instance().addFile(path);
}

const FontSpec &Font::spec() const
{
    return m_spec;
}

qreal Font::capHeight() const
{
    return text::FontLibrary::instance().typefaceOf(m_spec).capHeight() * m_spec.size;
}

bool Font::canShow(QStringView text, QString *error) const
{
    const std::optional<char32_t> missing = text::firstMissingCharacter(text, m_spec);
    if (missing && error) {
        const QString package = text::fontPackageFor(*missing);
        *error = QString::asprintf("no font has the character U+%04X", unsigned(*missing))
            + (package.isEmpty() ? QString() : "; install " + package);
    }
    return !missing;
}

QFont Font::toQFont() const
{
    QFont font;
    font.setFamilies(text::FontLibrary::instance().shareWithQt(m_spec.family));
    font.setPixelSize(std::max(1, qRound(m_spec.size)));
    font.setWeight(QFont::Weight(m_spec.weight));
    font.setItalic(m_spec.italic);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

} // namespace tactus
