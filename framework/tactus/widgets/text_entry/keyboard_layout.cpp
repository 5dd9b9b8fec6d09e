#include <tactus/widgets/text_entry/keyboard_layout.h>

#include <tactus/core/file_reading.h>
#include <tactus/widgets/text_entry/pinyin_dictionary.h>

#include <QFile>
#include <QJsonArray>

namespace tactus {
namespace {

using namespace Qt::StringLiterals;

constexpr qint64 kMaxLayoutFileBytes = 64 << 10;
constexpr int kMaxRows = 6;
constexpr int kMaxKeysInRow = 14;
constexpr int kMaxAccents = 9;
constexpr int kMaxKeyLength = 16;
constexpr int kMaxLineLength = 1000;
constexpr int kMaxNameLength = 40;

/// Returns the names of the special keys, in the order of KeyboardLayout::Action.
const QStringList &actionNames()
{
    static const QStringList names{"letters", "symbols",  "more",  "shift", "backspace", "space",
                                   "enter",   "language", "close", "undo",  "redo"};
    return names;
}

QString builtInLayoutPath(const QString &name)
{
    return ":/tactus/themes/keyboards/" + name + ".json";
}

detail::Error layoutError(const QString &place, const QString &cause)
{
    return detail::Error(place.left(60) + ": " + cause);
}

class LayoutReader {
public:
    KeyboardLayout read(const QString &path)
    {
        const QJsonObject file = detail::readJsonFile(path, kMaxLayoutFileBytes);
        for (const QString &member : file.keys())
            readMember(member, file[member]);
        if (m_layout.name.isEmpty())
            throw layoutError("name", "a layout needs a name, such as \"English\"");
        if (m_layout.layers[0].isEmpty())
            throw layoutError("letters", "a layout needs this list of rows");

        const QJsonObject standard =
            detail::readJsonFile(builtInLayoutPath("shared/symbols"), kMaxLayoutFileBytes);
        for (const QString &layer : standard.keys()) {
            if (m_layout.layers[actionNames().indexOf(layer)].isEmpty())
                readMember(layer, standard[layer]);
        }
        checkAccentsHaveKeys();
        return m_layout;
    }

private:
    using Action = KeyboardLayout::Action;
    using KeySpec = KeyboardLayout::KeySpec;

    void readMember(const QString &member, const QJsonValue &value)
    {
        const QString name = member.trimmed().toLower();
        if (const qsizetype layer = actionNames().first(3).indexOf(name); layer >= 0) {
            m_layout.layers[layer] = readRows(member, value, layer > 0);
        } else if (name == u"name") {
            m_layout.name = readText(member, value, kMaxNameLength);
        } else if (name == u"letterslabel") {
            m_layout.lettersLabel = readText(member, value, kMaxKeyLength);
        } else if (name == u"language") {
            m_layout.locale = QLocale(readText(member, value, kMaxNameLength));
            if (m_layout.locale.language() == QLocale::C)
                throw layoutError(member, R"(expected a language code, such as "de" or "pt-BR")");
        } else if (name == u"inputmethod") {
            readInputMethod(member, value);
        } else if (name == u"accents") {
            readAccents(member, value);
        } else if (!name.startsWith(u"//")) {
            throw layoutError(member,
                              "a layout has only name, language, inputMethod, lettersLabel, "
                              "letters, symbols, more and accents");
        }
    }

    static QString readText(const QString &place, const QJsonValue &value, int maxLength)
    {
        QString text = value.toString().simplified();
        if (text.isEmpty() || text.size() > maxLength)
            throw layoutError(place, u"expected text of 1 to %1 characters"_s.arg(maxLength));
        return text;
    }

    /// Normalises text to NFC, so that an accented letter is the same key whether an editor saved
    /// it as one character or as two.
    static QString composed(const QString &place, const QString &text)
    {
        const QString line = text.simplified();
        if (line.size() > kMaxLineLength)
            throw layoutError(place, u"longer than %1 characters"_s.arg(kMaxLineLength));
        return line.normalized(QString::NormalizationForm_C);
    }

    static QStringList readKeys(const QString &place, const QJsonValue &value, int maxCount)
    {
        const QString line = composed(place, value.toString());
        if (line.isEmpty())
            throw layoutError(place, "expected keys with spaces between them, such as \"a b c\"");
        QStringList keys = line.split(u' ');
        if (keys.size() > maxCount)
            throw layoutError(place,
                              u"%1 keys, but %2 is the most"_s.arg(keys.size()).arg(maxCount));
        for (const QString &key : keys) {
            if (key.size() > kMaxKeyLength) {
                throw layoutError(
                    place,
                    u"a key types %1 characters at most, unlike \"%2\""_s.arg(kMaxKeyLength)
                        .arg(key.left(kMaxNameLength)));
            }
        }
        return keys;
    }

    static KeySpec readKey(const QString &place, const QString &key)
    {
        if (key.size() < 3 || !(key.startsWith(u'{') || key.endsWith(u'}')))
            return {Action::Type, key};
        for (qsizetype action = 0; action < actionNames().size(); ++action) {
            if (key.toLower() == u'{' + actionNames()[action] + u'}')
                return {Action(action)};
        }
        throw layoutError(
            place, u"there is no key %1; there are {%2}"_s.arg(key, actionNames().join(u"}, {")));
    }

    static KeyboardLayout::Rows readRows(const QString &layer, const QJsonValue &value,
                                         bool needsWayBack)
    {
        const QJsonArray lines = value.toArray();
        if (lines.isEmpty() || lines.size() > kMaxRows)
            throw layoutError(layer, u"expected a list of 1 to %1 rows in [ ]"_s.arg(kMaxRows));
        KeyboardLayout::Rows rows;
        QList<Action> missing{Action::Backspace, Action::Close};
        if (needsWayBack)
            missing.append(Action::Letters);
        for (const auto &line : lines) {
            const QString place = u"%1, row %2"_s.arg(layer).arg(rows.size() + 1);
            QList<KeySpec> &row = rows.emplace_back();
            for (const QString &key : readKeys(place, line, kMaxKeysInRow))
                missing.removeAll(row.emplace_back(readKey(place, key)).action);
        }
        if (!missing.isEmpty())
            throw layoutError(layer, u"needs a {%1} key"_s.arg(actionNames()[int(missing[0])]));
        return rows;
    }

    void readInputMethod(const QString &member, const QJsonValue &value)
    {
        if (value.toString().trimmed().toLower() != u"pinyin")
            throw layoutError(member, R"(the only input method is "pinyin")");
        if (!pinyin::isAvailable())
            throw layoutError(member, "pinyin needs the package libgooglepinyin0");
        m_layout.usesPinyin = true;
    }

    void readAccents(const QString &member, const QJsonValue &value)
    {
        if (!value.isObject())
            throw layoutError(member, "expected an object, such as { \"e\": \"é è\" }");
        const QJsonObject accents = value.toObject();
        for (const QString &key : accents.keys()) {
            m_layout.accents[composed(member, key)] =
                readKeys(member + ", " + key, accents[key], kMaxAccents);
        }
    }

    void checkAccentsHaveKeys() const
    {
        QStringList unused = m_layout.accents.keys();
        for (const KeyboardLayout::Rows &rows : m_layout.layers) {
            for (const QList<KeySpec> &row : rows) {
                for (const KeySpec &key : row)
                    unused.removeAll(key.text);
            }
        }
        unused.sort();
        if (!unused.isEmpty())
            throw layoutError("accents, " + unused[0], "no row has this key");
    }

    KeyboardLayout m_layout;
};

} // namespace

std::optional<KeyboardLayout> KeyboardLayout::load(const QString &pathOrName, QString *error)
{
    const QString builtIn = builtInLayoutPath(pathOrName.toLower());
    const bool isBuiltIn = !pathOrName.contains(u'/') && QFile::exists(builtIn);
    try {
        return LayoutReader().read(isBuiltIn ? builtIn : pathOrName);
    } catch (const detail::Error &caught) {
        detail::setError(error, caught.messageFor(pathOrName));
        return std::nullopt;
    }
}

} // namespace tactus
