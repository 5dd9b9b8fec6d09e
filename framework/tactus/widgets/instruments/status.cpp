#include <tactus/widgets/instruments/status.h>

#include <QCoreApplication>

namespace tactus::status {
namespace {

struct BuiltIn {
    QLatin1StringView status;
    QStringView icon;
    const char *name;
};

constexpr std::array kBuiltIns{
    BuiltIn{QLatin1StringView("ok"), u"check", nullptr},
    BuiltIn{QLatin1StringView("warning"), u"warning",
            QT_TRANSLATE_NOOP("tactus::Status", "warning")},
    BuiltIn{QLatin1StringView("danger"), u"report", QT_TRANSLATE_NOOP("tactus::Status", "danger")},
    BuiltIn{kStale, u"history", QT_TRANSLATE_NOOP("tactus::Status", "out of date")},
    BuiltIn{kAboveRange, u"keyboard_double_arrow_up",
            QT_TRANSLATE_NOOP("tactus::Status", "above the range")},
    BuiltIn{kBelowRange, u"keyboard_double_arrow_down",
            QT_TRANSLATE_NOOP("tactus::Status", "below the range")},
    BuiltIn{kNoReading, u"", QT_TRANSLATE_NOOP("tactus::Status", "no reading")},
};

const BuiltIn *builtIn(const QString &status)
{
    const auto found = std::ranges::find_if(kBuiltIns, [&](const BuiltIn &known) {
        return status.compare(known.status, Qt::CaseInsensitive) == 0;
    });
    return found == kBuiltIns.end() ? nullptr : &*found;
}

} // namespace

const Style &styleOf(const Node &node, const QString &status)
{
    return node.styleSheet().style("status", status);
}

QRgb inkOf(const Style &style)
{
    return qAlpha(style.box.border) > 0 ? style.box.border : style.box.fill;
}

QString iconOf(const QString &status)
{
    const BuiltIn *known = builtIn(status);
    return known ? known->icon.toString() : QString();
}

QString described(const QString &words, const QString &status)
{
    const BuiltIn *known = builtIn(status);
    if (!known || !known->name)
        return words;
    const QString name = QCoreApplication::translate("tactus::Status", known->name);
    return words.isEmpty()
        ? name
        : QCoreApplication::translate("tactus::Status", "%1, %2").arg(words, name);
}

} // namespace tactus::status
