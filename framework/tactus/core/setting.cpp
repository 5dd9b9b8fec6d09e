#include <tactus/core/setting.h>

#include <tactus/core/file_reading.h>
#include <tactus/core/folding.h>

#include <QLocale>

#include <toml++/toml.h>

#include <sstream>

namespace tactus {
namespace {

constexpr int kMaxTextLength = 2000;
constexpr int kShownPathLength = 120;

} // namespace

/// Holds the errors that all the values of one file have recorded.
struct Setting::File {
    struct Mistake {
        int line = 0; ///< Counted from 1. It is 0 for a missing top-level key.
        QString key; ///< The full key, such as "display.rotation". A syntax error has none.
        QString value; ///< The value that was found, or the line that has the syntax error.
        QString cause;
        bool isValueText = false; ///< Whether the file has the value in quotes.
    };

    QString inCompilerStyle(const Mistake &mistake) const
    {
        const QString place = source.name + ':' + QString::number(mistake.line) + ": ";
        const QString found = mistake.value.simplified().left(60);
        if (mistake.key.isEmpty())
            return place + (found.isEmpty() ? mistake.cause : found + ": " + mistake.cause);
        const QString text = place + mistake.key + ": " + mistake.cause;
        if (mistake.isValueText)
            return text + ", but found \"" + found + '"';
        return found.isEmpty() ? text : text + ", but found " + found;
    }

    QString inProse(const Mistake &mistake) const
    {
        constexpr int kShownLength = 80;
        QStringList place{source.name};
        if (mistake.line > 0)
            place << QString("line %1").arg(mistake.line);
        if (!mistake.key.isEmpty())
            place << mistake.key;
        if (const QString &value = mistake.value; !value.isEmpty())
            place << '"' + value.left(kShownLength)
                    + (value.size() > kShownLength ? "...\"" : "\"");
        return place.join(", ") + ": " + mistake.cause;
    }

    QString report() const
    {
        QList<Mistake> sorted = mistakes;
        // Line 0 sorts last, so that a missing key is listed after its misspelling.
        std::stable_sort(sorted.begin(), sorted.end(), [](const Mistake &a, const Mistake &b) {
            return uint(a.line - 1) < uint(b.line - 1);
        });
        const bool isProse = source.errorStyle == ErrorStyle::Prose;
        QStringList lines;
        for (const Mistake &mistake : std::as_const(sorted))
            lines << cleanText(isProse ? inProse(mistake) : inCompilerStyle(mistake));
        return lines.join(u'\n');
    }

    Source source;
    QList<Mistake> mistakes = {};
};

struct Setting::Converter {
    static Setting convert(const toml::node &source, Node place)
    {
        Setting setting(std::move(place));
        Node &node = *setting.m_node;
        node.line = int(source.source().begin.line);
        if (const toml::table *table = source.as_table()) {
            node.kind = Kind::Table;
            for (const auto &[key, value] : *table) {
                const QString name = QString::fromUtf8(key.data(), qsizetype(key.length()));
                node.children.push_back(convert(value, setting.absentChild(name)));
            }
            std::stable_sort(
                node.children.begin(), node.children.end(),
                [](const Setting &a, const Setting &b) { return a.m_node->line < b.m_node->line; });
        } else if (const toml::array *array = source.as_array()) {
            const Node element = node;
            node.kind = Kind::List;
            for (const toml::node &value : *array)
                node.children.push_back(convert(value, element));
        } else {
            std::tie(node.kind, node.value) = scalar(source);
        }
        if (std::max(node.key.size(), node.value.size()) > kMaxTextLength) {
            throw detail::Error(
                QString("a key or a text can have at most %1 characters").arg(kMaxTextLength),
                node.line);
        }
        return setting;
    }

    static std::pair<Kind, QString> scalar(const toml::node &node)
    {
        if (const auto *text = node.as_string())
            return {Kind::Text, QString::fromStdString(text->get())};
        if (const auto *whole = node.as_integer())
            return {Kind::Number, QString::number(whole->get())};
        // The shortest form of a double gives back the digits that were typed, if there were at
        // most 15.
        if (const auto *real = node.as_floating_point())
            return {Kind::Number,
                    QString::number(real->get(), 'f', QLocale::FloatingPointShortest)};
        std::ostringstream out;
        out << toml::node_view(node);
        return {node.is_boolean() ? Kind::Flag : Kind::DateTime, QString::fromStdString(out.str())};
    }
};

std::optional<Setting> Setting::parse(const QByteArray &bytes, const Source &source, QString *error)
{
    const auto file = std::make_shared<File>(File{source});
    QByteArray text;
    try {
        text = detail::decodeToml(bytes);
        Setting root = Converter::convert(toml::parse(text.toStdString()), {file});
        root.m_node->line = 0;
        const Setting format = root["format"];
        if (format.integer(1, 1'000'000, source.newestFormat) <= source.newestFormat)
            return root;
        format.fail(QString("this file is for a later version, as this one reads formats up to %1")
                        .arg(source.newestFormat));
    } catch (const toml::parse_error &caught) {
        const int line = int(caught.source().begin.line);
        file->mistakes.append(
            {line,
             {},
             QString::fromUtf8(text).section('\n', line - 1, line - 1).trimmed(),
             QString::fromUtf8(caught.what())
                 + R"( (text goes in "straight quotes", and decimals take a point))"});
    } catch (const detail::Error &caught) {
        file->mistakes.append({caught.line(), {}, {}, caught.message()});
    }
    detail::setError(error, file->report());
    return std::nullopt;
}

bool Setting::check(QString *error) const
{
    if (m_node->file->mistakes.isEmpty())
        return true;
    detail::setError(error, m_node->file->report());
    return false;
}

Setting::Node Setting::absentChild(const QString &key) const
{
    const QString path = m_node->path.isEmpty() ? key : m_node->path + '.' + key;
    return {m_node->file, Kind::Absent, m_node->line, key, path.left(kShownPathLength)};
}

Setting Setting::operator[](const QString &key) const
{
    if (!m_node->askedKeys.contains(key))
        m_node->askedKeys << key;
    const std::vector<Setting> &children = m_node->children;
    const auto found = std::find_if(children.begin(), children.end(),
                                    [&](const Setting &each) { return each.key() == key; });
    return isTable() && found != children.end() ? *found : Setting(absentChild(key));
}

std::vector<Setting> Setting::entries() const
{
    return expect(Kind::Table, "a table, as under [" + m_node->path + ']') ? m_node->children
                                                                           : std::vector<Setting>();
}

std::vector<Setting> Setting::list() const
{
    return m_node->kind == Kind::List || !*this ? m_node->children : std::vector{*this};
}

void Setting::allowKeys(const QStringList &keys) const
{
    QStringList known = keys + m_node->askedKeys;
    known.removeDuplicates();
    for (const Setting &entry : entries()) {
        if (!known.contains(entry.key())) {
            Node place = absentChild(entry.key());
            place.line = entry.m_node->line;
            Setting(place).fail("unknown key; those known here are " + known.join(", "));
        }
    }
}

Setting Setting::required(const QString &example) const
{
    if (!*this)
        fail(QString("this is missing; write for example %1 = %2").arg(key(), example));
    return *this;
}

QString Setting::text(const QString &fallback) const
{
    const QString line = cleanText(verbatim());
    if (line.isEmpty() && isText())
        fail("this is blank");
    return line.isEmpty() ? fallback : line;
}

QString Setting::paragraph() const
{
    QStringList lines = verbatim().trimmed().split('\n');
    std::transform(lines.begin(), lines.end(), lines.begin(), cleanText);
    return lines.join('\n');
}

QString Setting::verbatim(const QString &fallback) const
{
    return expect(Kind::Text, "text in quotes") ? QString(m_node->value).replace(QChar::Nbsp, ' ')
                                                : fallback;
}

bool Setting::flag(bool fallback) const
{
    return expect(Kind::Flag, "true or false, without quotes") ? m_node->value == u"true"
                                                               : fallback;
}

int Setting::integer(int minimum, int maximum, int fallback) const
{
    bool isInteger = false;
    const int value = m_node->value.toInt(&isInteger);
    if (isInteger && value >= minimum && value <= maximum)
        return value;
    if (*this)
        fail(QString("expected a whole number from %1 to %2").arg(minimum).arg(maximum));
    return fallback;
}

double Setting::number(double minimum, double maximum, double fallback) const
{
    const double value = m_node->value.toDouble();
    if (isNumber() && value >= minimum && value <= maximum)
        return value;
    if (*this)
        fail(QString("expected a number from %1 to %2").arg(minimum).arg(maximum));
    return fallback;
}

std::optional<qsizetype> Setting::indexIn(const QStringList &words) const
{
    if (!*this)
        return std::nullopt;
    for (qsizetype index = 0; index < words.size(); ++index) {
        if (matchKey(words[index]) == matchKey(m_node->value))
            return index;
    }
    fail("expected one of \"" + words.join("\", \"") + '"');
    return std::nullopt;
}

void Setting::fail(const QString &cause) const
{
    QList<File::Mistake> &mistakes = m_node->file->mistakes;
    if (mistakes.size() < kMaxErrors)
        mistakes.append({m_node->line, m_node->path, m_node->value, cause, isText()});
}

bool Setting::expect(Kind kind, const QString &what) const
{
    if (*this && m_node->kind != kind)
        fail("expected " + what);
    return m_node->kind == kind;
}

} // namespace tactus
