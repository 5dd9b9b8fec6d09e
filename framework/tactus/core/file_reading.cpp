#include <tactus/core/file_reading.h>

#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>
#include <QLocale>
#include <QSet>
#include <QStringDecoder>

#include <vector>

namespace tactus::detail {
namespace {

constexpr int kMaxKeyParts = 8;

int lineAt(const QByteArray &text, qsizetype offset)
{
    return int(text.first(std::clamp<qsizetype>(offset, 0, text.size())).count('\n')) + 1;
}

/// Returns the index of the closing quote of the JSON or TOML string that opens at `start`.
qsizetype endOfString(const QByteArray &text, qsizetype start)
{
    const char quote = text[start];
    const auto isTriple = [&](qsizetype at) {
        return at + 2 < text.size() && text[at + 1] == quote && text[at + 2] == quote;
    };
    const bool isMultiLine = isTriple(start);
    for (qsizetype at = start + (isMultiLine ? 3 : 1); at < text.size(); ++at) {
        if (text[at] == '\\' && quote == '"')
            ++at;
        else if (text[at] == quote && !isMultiLine)
            return at;
        else if (text[at] == quote && isTriple(at) && !isTriple(at + 1))
            return at + 2;
    }
    return text.size() - 1;
}

/// Throws if an object has the same key twice, because Qt would silently keep only the last value.
/// `json` must already be known to be valid.
void refuseRepeatedKeys(const QByteArray &json)
{
    std::vector<QSet<QByteArray>> openObjects;
    QByteArray lastString;
    for (qsizetype at = 0; at < json.size(); ++at) {
        if (json[at] == '"') {
            const qsizetype start = std::exchange(at, endOfString(json, at));
            lastString = json.sliced(start, at + 1 - start);
        } else if (json[at] == '{') {
            openObjects.emplace_back();
        } else if (json[at] == '}') {
            openObjects.pop_back();
        } else if (json[at] == ':' && !lastString.startsWith("\"//")) {
            if (openObjects.back().contains(lastString)) {
                throw Error(QString::fromUtf8(lastString).left(60)
                                + " comes twice in one { }; merge the two",
                            lineAt(json, at));
            }
            openObjects.back().insert(lastString);
        }
    }
}

} // namespace

QByteArray readBytes(const QString &path, qint64 maxBytes)
{
    const QFileInfo info(path);
    const bool isHandedOver = path == u"/dev/stdin" || path.startsWith(u"/dev/fd/");
    if (path.isEmpty())
        throw Error("the file's name is blank");
    if (info.isDir())
        throw Error("this is a folder, not a file");
    if (info.exists() && !info.isFile() && !isHandedOver)
        throw Error("this is a device or a pipe, not a file");
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error("cannot open the file: " + file.errorString());

    // A pipe reports no size, so the read itself has to be limited too.
    const qint64 size = file.size();
    QByteArray bytes = size > maxBytes ? QByteArray() : file.read(size > 0 ? size : maxBytes + 1);
    if (file.error() != QFile::NoError)
        throw Error("cannot read the file: " + file.errorString());
    if (size > maxBytes || bytes.size() > maxBytes)
        throw Error("the file is larger than " + QLocale::c().formattedDataSize(maxBytes, 0));
    return bytes;
}

QByteArray decodeText(const QByteArray &bytes)
{
    QStringDecoder decoder(
        QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
        QStringConverter::Flag::Stateless);
    QByteArray text = QString(decoder(bytes)).toUtf8().replace("\r\n", "\n").replace('\r', '\n');
    if (decoder.hasError() || text.contains('\0')) {
        throw Error(
            "this is not UTF-8 text; save the file as UTF-8",
            lineAt(text,
                   text.indexOf(decoder.hasError() ? QByteArray("\uFFFD") : QByteArray(1, '\0'))));
    }
    return text;
}

QJsonObject readJsonFile(const QString &path, qint64 maxBytes)
{
    const QByteArray json = decodeText(readBytes(path, maxBytes));
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (json.trimmed().isEmpty())
        throw Error("the file is empty");
    if (error.error != QJsonParseError::NoError) {
        throw Error("not valid JSON: " + error.errorString()
                        + R"( (JSON has "straight quotes", no comments, and no last comma))",
                    lineAt(json, error.offset - 1));
    }
    if (!document.isObject())
        throw Error("expected one object in { }");
    refuseRepeatedKeys(json);
    return document.object();
}

QByteArray decodeToml(const QByteArray &bytes)
{
    QByteArray toml = decodeText(bytes);
    int parts = 1;
    for (qsizetype at = 0; at >= 0 && at < toml.size(); ++at) {
        const char mark = toml.at(at);
        if (mark == '"' || mark == '\'') {
            at = endOfString(toml, at);
        } else if (mark == '#') {
            at = toml.indexOf('\n', at) - 1;
        } else if (QByteArrayView(toml).sliced(at).startsWith("\u00A0")) {
            // Text that was copied from a web page often has no-break spaces.
            toml.replace(at, 2, "  ");
        } else if (mark == '\n' || mark == '=' || mark == ',') {
            parts = 1;
        } else if (mark == '.' && ++parts > kMaxKeyParts) {
            throw Error(QStringLiteral("a key may have %1 parts at most; text goes in quotes")
                            .arg(kMaxKeyParts),
                        lineAt(toml, at));
        }
    }
    return toml;
}

} // namespace tactus::detail
