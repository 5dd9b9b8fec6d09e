#include <shop/settings/setting.h>

#include <shop/menu_file/cell_text.h>
#include <shop/menu_file/price_parser.h>

#include <tactus/core/files.h>

#include <toml++/toml.h>

#include <sstream>

namespace kiosk {
namespace {

constexpr int kMaxTextLength = 2000;
constexpr int kShownPathLength = 120;

} // namespace

struct Setting::Converter {
    static Setting convert(const toml::node &node, Setting setting)
    {
        setting.m_line = int(node.source().begin.line);
        if (const toml::table *table = node.as_table()) {
            setting.m_kind = Kind::Table;
            for (const auto &[key, value] : *table) {
                const QString name = QString::fromUtf8(key.data(), qsizetype(key.length()));
                setting.m_children.push_back(convert(value, setting.child(name)));
            }
            std::stable_sort(
                setting.m_children.begin(), setting.m_children.end(),
                [](const Setting &a, const Setting &b) { return a.m_line < b.m_line; });
        } else if (const toml::array *array = node.as_array()) {
            const Setting element = setting;
            setting.m_kind = Kind::List;
            for (const toml::node &value : *array)
                setting.m_children.push_back(convert(value, element));
        } else {
            std::tie(setting.m_kind, setting.m_value) = scalar(node);
        }
        if (std::max(setting.m_key.size(), setting.m_value.size()) > kMaxTextLength) {
            throw tactus::FileError{
                QString("a key or a text can have at most %1 characters").arg(kMaxTextLength),
                setting.m_line};
        }
        return setting;
    }

    static std::pair<Kind, QString> scalar(const toml::node &node)
    {
        if (const auto *text = node.as_string())
            return {Kind::Text, QString::fromStdString(text->get())};
        if (const auto *whole = node.as_integer())
            return {Kind::Number, QString::number(whole->get())};
        // The shortest form of a double has the digits that were typed, up to 15 of them.
        if (const auto *real = node.as_floating_point())
            return {Kind::Number,
                    QString::number(real->get(), 'f', QLocale::FloatingPointShortest)};
        std::ostringstream out;
        out << toml::node_view(node);
        return {node.is_boolean() ? Kind::Flag : Kind::Moment, QString::fromStdString(out.str())};
    }
};

Setting Setting::parse(const QByteArray &bytes, Problems &problems)
{
    Setting root;
    root.m_problems = &problems;
    QString text;
    try {
        text = QString::fromUtf8(tactus::decodeToml(bytes));
        root = Converter::convert(toml::parse(text.toStdString()), root);
        root.m_line = 0;
    } catch (const toml::parse_error &error) {
        root.m_line = int(error.source().begin.line);
        root.m_value = text.section('\n', root.m_line - 1, root.m_line - 1).trimmed();
        root.fail(QString::fromUtf8(error.what())
                  + R"( (text goes in "straight quotes", and decimals take a point))");
    } catch (const tactus::FileError &error) {
        root.m_line = error.line;
        root.fail(error.cause);
    }
    return root;
}

Setting Setting::child(const QString &key) const
{
    Setting absent;
    absent.m_problems = m_problems;
    absent.m_line = m_line;
    absent.m_key = key;
    absent.m_path = (m_path.isEmpty() ? key : m_path + '.' + key).left(kShownPathLength);
    return absent;
}

Setting Setting::operator[](const QString &key) const
{
    const auto found = std::find_if(m_children.begin(), m_children.end(),
                                    [&](const Setting &each) { return each.m_key == key; });
    return isTable() && found != m_children.end() ? *found : child(key);
}

std::vector<Setting> Setting::entries() const
{
    return expect(Kind::Table, "a table, as under [" + m_path + ']') ? m_children
                                                                     : std::vector<Setting>();
}

std::vector<Setting> Setting::list() const
{
    return m_kind == Kind::List || !*this ? m_children : std::vector{*this};
}

void Setting::allowKeys(const QStringList &keys) const
{
    for (Setting &entry : entries()) {
        entry.m_value.clear();
        if (!keys.contains(entry.m_key))
            entry.fail("unknown key; those known here are " + keys.join(", "));
    }
}

Setting Setting::required(const QString &example) const
{
    if (!*this)
        fail(QString("this is missing; write for example %1 = %2").arg(m_key, example));
    return *this;
}

QString Setting::text(const QString &fallback) const
{
    if (!expect(Kind::Text, "text in quotes"))
        return fallback;
    const QString line = cleanText(m_value);
    if (line.isEmpty())
        fail("this is blank");
    return line.isEmpty() ? fallback : line;
}

QString Setting::paragraph() const
{
    if (!expect(Kind::Text, "text in quotes"))
        return {};
    QStringList lines = m_value.trimmed().split('\n');
    std::transform(lines.begin(), lines.end(), lines.begin(), cleanText);
    return lines.join('\n');
}

QString Setting::spelling() const
{
    return m_value.trimmed();
}

bool Setting::flag(bool fallback) const
{
    return expect(Kind::Flag, "true or false, without quotes") ? m_value == u"true" : fallback;
}

int Setting::integer(int minimum, int maximum, int fallback) const
{
    bool isInteger = false;
    const int value = m_value.toInt(&isInteger);
    if (isInteger && value >= minimum && value <= maximum)
        return value;
    if (*this)
        fail(QString("expected a whole number from %1 to %2").arg(minimum).arg(maximum));
    return fallback;
}

Money Setting::money(const Currency &currency, Money fallback) const
{
    if (m_kind != Kind::Text && !expect(Kind::Number, "an amount, such as 0.50"))
        return fallback;
    if (m_kind == Kind::Number && m_value.section('.', 1).size() > currency.decimals) {
        fail(QString("%1 has %2 decimals").arg(currency.code).arg(currency.decimals));
        return fallback;
    }
    const ParsedPrice parsed = parsePrice(m_value, currency);
    if (!parsed.amount)
        fail(parsed.cause);
    return parsed.amount.value_or(fallback);
}

bool Setting::expect(Kind kind, const QString &what) const
{
    if (*this && m_kind != kind)
        fail("expected " + what);
    return m_kind == kind;
}

qsizetype Setting::indexIn(const QStringList &words) const
{
    for (qsizetype index = 0; index < words.size(); ++index) {
        if (matchKey(words[index]) == matchKey(m_value))
            return index;
    }
    if (*this)
        fail("expected one of \"" + words.join("\", \"") + '"');
    return 0;
}

Problem Setting::problem(const QString &cause) const
{
    return {.column = {}, .value = m_value, .cause = cause, .line = m_line, .key = m_path};
}

} // namespace kiosk
