#include <shop_files/built_in_texts.h>

#include <QFile>
#include <QLocale>
#include <QSet>
#include <QXmlStreamReader>

namespace kiosk {
namespace {

/// A compiled catalog cannot list its texts, so the program also carries the catalogs' sources.
QString catalogSource(const QString &name, const QString &language)
{
    return QString(":/kiosk/texts/%1_%2.ts").arg(name, language);
}

} // namespace

QString builtInLanguageFor(const QString &language)
{
    for (const QString &code : {QLocale(language).name(), language.section('_', 0, 0)}) {
        if (QFile::exists(catalogSource("kiosk", code)))
            return code;
    }
    return "en";
}

QList<BuiltInText> builtInTexts(const QString &language)
{
    const QString code = builtInLanguageFor(language);
    QList<BuiltInText> texts;
    QSet<std::pair<QString, QString>> seen;
    for (const char *name : {"kiosk", "tickets", "tactus"}) {
        // English has no catalog of its own, but every other one has the English texts.
        QFile file(catalogSource(name, code == "en" ? "de" : code));
        if (!file.open(QIODevice::ReadOnly))
            continue;
        QString english;
        for (QXmlStreamReader xml(&file); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"source") {
                english = xml.readElementText();
            } else if (xml.name() == u"translation") {
                const QString words =
                    xml.readElementText(QXmlStreamReader::SkipChildElements).trimmed();
                const QString shown = code == "en" || words.isEmpty() ? english : words;
                if (!seen.contains({english, shown}))
                    texts.append({english, shown});
                seen.insert({english, shown});
            }
        }
    }
    return texts;
}

} // namespace kiosk
