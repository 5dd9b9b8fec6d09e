// This file has the sub-command `wording`.
#include <commands/invocation.h>
#include <shop_files/built_in_texts.h>

namespace kiosk {
namespace {

QString tomlString(QString text)
{
    return '"' + text.replace('\\', R"(\\)").replace('"', R"(\")").replace('\n', R"(\n)") + '"';
}

ExitCode listWording(const Invocation &call)
{
    const QString language =
        Translations::languageCode(call.operand.isEmpty() ? "en" : call.operand);
    if (language.isEmpty())
        throw UsageError("Expected a language code such as en, de or pt_BR.");
    QTextStream out(stdout);
    out << "[wording." << language << "]\n";
    QSet<QString> listed;
    for (const BuiltInText &text : builtInTexts(language)) {
        if (!listed.contains(text.english))
            out << "# " << tomlString(text.english) << " = " << tomlString(text.shown) << '\n';
        listed.insert(text.english);
    }
    finishOutput(out);
    return Success;
}

} // namespace

Command wordingCommand()
{
    return {"wording",
            "[LANG]",
            "List the texts that shop.toml can reword.",
            "Copy the heading and the lines that you want into shop.toml, and remove their #.",
            {},
            listWording};
}

} // namespace kiosk
