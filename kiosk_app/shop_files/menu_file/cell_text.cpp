#include <shop_files/menu_file/cell_text.h>

#include <QHash>
#include <QRegularExpression>
#include <QTextDocumentFragment>

namespace kiosk {
namespace {

/// Decodes one HTML entity. Qt's HTML parser is too slow to run on every cell, so the results are
/// cached.
QString entityText(const QString &entity)
{
    thread_local QHash<QString, QString> known;
    if (!known.contains(entity)) {
        if (known.size() > 4096)
            known.clear();
        const QString text = QTextDocumentFragment::fromHtml(entity).toPlainText();
        known.insert(entity, text.isEmpty() ? " " : text);
    }
    return known.value(entity);
}

} // namespace

QStringList matchKeys(const char *words)
{
    QStringList keys = QString(words).split('|', Qt::SkipEmptyParts);
    std::transform(keys.begin(), keys.end(), keys.begin(), matchKey);
    return keys;
}

QString withoutHtml(const QString &text)
{
    if (!text.contains('<') && !text.contains('&'))
        return text;
    static const QRegularExpression markup(
        R"((&#?\w{1,10};)|(</?(?:a|b|i|u|em|strong|span)\b[^<>]*+>))"
        R"(|<(?:style|script)\b[^<>]*+>[^<]*+|<[/!]?[a-z-][^<>]*+>)",
        QRegularExpression::CaseInsensitiveOption);
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : markup.globalMatch(text)) {
        result += QStringView(text).sliced(done, match.capturedStart() - done);
        if (match.hasCaptured(1))
            result += entityText(match.captured(1));
        else if (!match.hasCaptured(2))
            result += ' ';
        done = match.capturedEnd();
    }
    return result + text.mid(done);
}

QString firstCategory(const QString &list)
{
    static const QRegularExpression comma(R"((?<!\\),)");
    static const QRegularExpression id(R"(\([A-Z0-9]{20,}\))");
    const QString path = list.left(list.indexOf(comma));
    return path.mid(path.lastIndexOf('>') + 1).remove(id).replace("\\,", ",").trimmed();
}

bool looksLikePrice(const QString &cell)
{
    static const QRegularExpression price(R"(^(?:\p{L}?\p{Sc} ?)?\d+[.,]\d\d(?: ?\p{Sc})?$)");
    return cell.size() < 16 && price.match(cell).hasMatch();
}

QString plainBarcode(QString text)
{
    static const QRegularExpression asNumber(
        R"(^(\d[\d ]*|\d{1,3}(?:,\d{3})+|\d{1,3}(?:\.\d{3})+|\d{1,3}(?:['’]\d{3})+)(?:[.,]00?)?$)");
    if (text.startsWith('\'')) // Exports add an apostrophe so that spreadsheets keep leading zeros.
        text.remove(0, 1);
    QString digits =
        text.isEmpty() || text.size() > 24 ? QString() : asNumber.match(text).captured(1);
    digits.removeIf([](QChar c) { return !c.isDigit(); });
    return digits.size() >= 8 && digits.size() <= 14 ? digits : text;
}

std::optional<bool> parseYesOrNo(const QString &text)
{
    static const QStringList yes =
        matchKeys("y|yes|true|1|x|on|ja|j|wahr|waar|oui|vrai|si|sim|verdadero|verdadeiro|vero|tak|"
                  "kyllä|ano|igen|evet|да|истина|ναι|نعم|はい|是|예");
    static const QStringList no =
        matchKeys("n|no|false|0|off|nein|falsch|onwaar|non|faux|nao|nee|falso|nie|nej|nei|ne|nem|"
                  "hayır|нет|ложь|όχι|لا|いいえ|否|아니오");
    if (text.isEmpty() || text.size() > 12 || text.contains('?'))
        return std::nullopt;
    if (text.size() <= 2 && QStringView(u"✓✔✅☑●•").contains(text[0]))
        return true;
    if (text.size() <= 2 && QStringView(u"✗✘✕✖❌×☐").contains(text[0]))
        return false;
    if (text == u"-1" || text == u"-1.0" || text == u"'-1") // WooCommerce marks a draft with -1.
        return false;
    const QString key = matchKey(text.endsWith(u".0") ? text.chopped(2) : text);
    if (yes.contains(key))
        return true;
    return no.contains(key) ? std::optional(false) : std::nullopt;
}

} // namespace kiosk
