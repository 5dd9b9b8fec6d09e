#include <tactus/theme/theme_value.h>

#include <tactus/core/error.h>
#include <tactus/paint/color.h>

#include <QColor>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tactus {
namespace {

constexpr int kMaxReferenceDepth = 12;
/// Limits the total size of all token uses. This bounds the work for a large token that is used
/// often, and for tokens that each use many others.
constexpr qsizetype kMaxExpandedSize = 2 << 20;
constexpr int kMaxArguments = 64;
constexpr int kShownLength = 60;
constexpr qreal kMaxLength = 10'000;

/// Reads a number from `json`, which is either a JSON number or a string that may end in `unit`.
/// With `needsUnit`, only a string with the unit is accepted.
std::optional<qreal> numberIn(const QJsonValue &json, QStringView unit, bool needsUnit = false)
{
    if (json.isDouble())
        return needsUnit ? std::nullopt : std::optional(json.toDouble());
    QString text = json.toString().trimmed();
    if (text.endsWith(unit, Qt::CaseInsensitive))
        text.chop(unit.size());
    else if (needsUnit)
        return std::nullopt;
    bool isNumber = false;
    const qreal number = text.toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

QByteArray spelling(const QJsonValue &json)
{
    return QJsonDocument(QJsonArray{json}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

} // namespace

ThemeValue::ThemeValue(QJsonValue json, QString file, const Tokens &tokens)
    : m_json(std::move(json)), m_file(std::move(file)), m_tokens(&tokens)
{
}

void ThemeValue::fail(const QString &cause) const
{
    const QString key =
        m_name.isEmpty() ? QString() : m_parentKeys + m_name.left(kShownLength) + ": ";
    throw detail::Error(m_file + ": " + key + cause);
}

void ThemeValue::failAsNot(const QString &expected) const
{
    const QString found = QString::fromUtf8(spelling(m_json)).left(kShownLength);
    fail(QStringLiteral("expected %1, but found %2").arg(expected, found));
}

ThemeValue ThemeValue::with(const QJsonValue &json) const
{
    if (m_depth >= kMaxReferenceDepth) {
        fail(QStringLiteral("tokens refer to each other in a circle, or more than %1 deep")
                 .arg(kMaxReferenceDepth));
    }
    ThemeValue other = *this;
    other.m_json = json;
    ++other.m_depth;
    return other;
}

ThemeValue ThemeValue::resolved() const
{
    const QString text = m_json.toString().trimmed();
    if (!text.startsWith(u'$'))
        return *this;
    const auto token = m_tokens->byName.constFind(text.sliced(1).toLower());
    if (token == m_tokens->byName.cend())
        fail(QStringLiteral("there is no token \"%1\"").arg(text.mid(1, kShownLength)));
    qsizetype &size = m_tokens->usedSizes[token.key()];
    if (size == 0)
        size = spelling(token->m_json).size();
    m_tokens->expandedSize += size;
    if (m_tokens->expandedSize > kMaxExpandedSize) {
        fail(QStringLiteral("all uses of tokens may add up to %1 MiB at most")
                 .arg(kMaxExpandedSize >> 20));
    }
    ThemeValue definition = *token;
    definition.m_depth = m_depth;
    definition.m_tokens = m_tokens;
    return definition.with(definition.m_json).resolved();
}

QList<ThemeValue> ThemeValue::members() const
{
    if (!m_json.isObject())
        failAsNot(QStringLiteral("an object in { }"));
    const QJsonObject object = m_json.toObject();
    ThemeValue member = *this;
    if (!m_name.isEmpty())
        member.m_parentKeys += m_name.left(kShownLength) + " > ";
    QList<ThemeValue> found;
    found.reserve(object.size());
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        member.m_name = entry.key().trimmed();
        member.m_json = entry.value();
        if (!member.m_name.startsWith(u"//"))
            found.append(member);
    }
    return found;
}

QList<ThemeValue> ThemeValue::elements() const
{
    const ThemeValue value = resolved();
    if (!value.m_json.isArray())
        return {value};
    QList<ThemeValue> found;
    for (const auto element : value.m_json.toArray())
        found.append(value.with(element));
    return found;
}

QList<ThemeValue> ThemeValue::split(QStringView text, QChar separator,
                                    Qt::SplitBehavior behavior) const
{
    QList<ThemeValue> found;
    for (qsizetype start = 0, i = 0, brackets = 0; i <= text.size(); ++i) {
        if (i < text.size() && (text[i] != separator || brackets > 0)) {
            brackets += int(text[i] == u'(') - int(text[i] == u')');
            continue;
        }
        if (found.size() == kMaxArguments)
            fail(QStringLiteral("a value may have %1 parts at most").arg(kMaxArguments));
        if (i > start || behavior == Qt::KeepEmptyParts)
            found.append(with(text.sliced(start, i - start).toString()));
        start = i + 1;
    }
    return found;
}

QList<ThemeValue> ThemeValue::arguments(QStringView function) const
{
    const ThemeValue value = resolved();
    const QString text = value.m_json.toString().trimmed();
    if (!text.startsWith(function, Qt::CaseInsensitive)
        || !QStringView(text).sliced(function.size()).startsWith(u'(') || !text.endsWith(u')'))
        return {};
    return value.split(QStringView(text).sliced(function.size() + 1).chopped(1), u',',
                       Qt::KeepEmptyParts);
}

QList<ThemeValue> ThemeValue::words() const
{
    return split(m_json.toString().simplified(), u' ', Qt::SkipEmptyParts);
}

bool ThemeValue::isNumber() const
{
    return numberIn(resolved().m_json, u"px").has_value();
}

bool ThemeValue::isWord(QStringView word) const
{
    return m_json.toString().compare(word, Qt::CaseInsensitive) == 0;
}

QString ThemeValue::string() const
{
    const ThemeValue value = resolved();
    if (!value.m_json.isString())
        value.failAsNot(QStringLiteral("text in quotes"));
    return value.m_json.toString().trimmed();
}

QString ThemeValue::path() const
{
    const ThemeValue value = resolved();
    if (value.string().isEmpty())
        value.failAsNot(QStringLiteral("the name of a file"));
    return QDir::cleanPath(QFileInfo(value.m_file).dir().filePath(value.string()));
}

bool ThemeValue::boolean() const
{
    const ThemeValue value = resolved();
    if (!value.m_json.isBool())
        value.failAsNot(QStringLiteral("true or false"));
    return value.m_json.toBool();
}

qreal ThemeValue::number(qreal min, qreal max) const
{
    const ThemeValue value = resolved();
    const std::optional<qreal> found = numberIn(value.m_json, u"px");
    if (!found || *found < min || *found > max)
        value.failAsNot(QStringLiteral("a number from %1 to %2").arg(min).arg(max));
    return *found;
}

std::optional<qreal> ThemeValue::numberWithUnit(QStringView unit) const
{
    return numberIn(resolved().m_json, unit, true);
}

qreal ThemeValue::share() const
{
    const std::optional<qreal> percent = numberWithUnit(u"%");
    if (!percent || *percent < 0 || *percent > 100)
        failAsNot(QStringLiteral("a share from 0% to 100%"));
    return *percent / 100;
}

Duration ThemeValue::duration(int maxMilliseconds) const
{
    const ThemeValue value = resolved();
    const std::optional<qreal> milliseconds = numberIn(value.m_json, u"ms");
    if (!milliseconds || *milliseconds < 0 || *milliseconds > maxMilliseconds)
        value.failAsNot(QStringLiteral("milliseconds from 0 to %1").arg(maxMilliseconds));
    return Duration(qRound64(*milliseconds * 1000));
}

Length ThemeValue::length(qreal min) const
{
    const ThemeValue value = resolved();
    if (const QList<ThemeValue> both = value.arguments(u"max"); both.size() == 2)
        return both[0].length(min).atLeast(both[1].length(min));
    const auto millimetres = numberIn(value.m_json, u"mm", true);
    if (millimetres && *millimetres >= 0 && *millimetres <= kMaxLength)
        return Length::mm(*millimetres);
    const auto pixels = numberIn(value.m_json, u"px");
    if (!pixels || *pixels < min || *pixels > kMaxLength) {
        value.failAsNot(
            QStringLiteral(R"x(a length from %1 to %2, such as 12, "3mm" or "max(3mm, 12)")x")
                .arg(min)
                .arg(kMaxLength));
    }
    return *pixels;
}

QRgb ThemeValue::colorOr(const QString &alternatives) const
{
    const ThemeValue value = resolved();
    if (const QList<ThemeValue> parts = value.arguments(u"mix"); parts.size() == 3)
        return mix(parts[0].color(), parts[1].color(), parts[2].share());
    QString text = value.m_json.toString().trimmed();
    // Themes write #RRGGBBAA, as CSS does, but Qt expects #AARRGGBB.
    if (text.startsWith(u'#') && text.size() == 9)
        text = u'#' + text.right(2) + text.sliced(1, 6);
    const QColor parsed = QColor::fromString(text);
    if (!parsed.isValid()) {
        value.failAsNot(
            QStringLiteral(R"x(a colour such as "#2563eb", "$accent" or "mix($ink, #fff, 20%)")x")
            + alternatives);
    }
    return parsed.rgba();
}

int ThemeValue::choice(const QStringList &words) const
{
    const ThemeValue value = resolved();
    const qsizetype index = words.indexOf(value.m_json.toString().trimmed().toLower());
    if (index < 0)
        value.failAsNot("one of " + words.join(u", "));
    return int(index);
}

} // namespace tactus
