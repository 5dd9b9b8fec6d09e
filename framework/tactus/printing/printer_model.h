// This header needs only Qt Core and no Tactus library, so that code without a GUI can check a
// model's name.
#pragma once

#include <QStringList>

#include <algorithm>
#include <optional>

namespace tactus {

/// Describes what a family of receipt printers can do. The defaults suit any 80 mm ESC/POS printer.
struct PrinterModel {
    const char *maker = "";
    const char *name = "";
    int dots = 512; ///< The width of a line in dots.
    int columns = 42; ///< The width of a line in characters, in text mode.
    /// The number by which this model selects the Windows-1252 code page. If it has none, text mode
    /// uses code page 437.
    std::optional<int> windows1252 = {};
    bool hasCutter = true;
    /// Whether the model is known to answer `GS r`, the query that confirms a job. With other
    /// models, the Printer tries the query to find out.
    bool confirmsJobs = false;
    /// Set this for a printer that feeds paper in dots only after it has been told its resolution.
    std::optional<int> dotsPerInch = {};
    /// Why Tactus cannot print on this model, or null if it can.
    const char *whyUnsupported = nullptr;

    QString fullName() const { return QString::fromLatin1(maker) + u' ' + name; }
};

namespace detail {

constexpr PrinterModel epsonModel(const char *name, int dots, int columns, int dotsPerInch)
{
    return {"Epson", name, dots, columns, 16, true, true, dotsPerInch};
}

constexpr PrinterModel unsupportedModel(const char *maker, const char *name,
                                        const char *whyUnsupported)
{
    return {.maker = maker, .name = name, .whyUnsupported = whyUnsupported};
}

inline constexpr char kNoEscPos[] = "it does not understand ESC/POS";
inline constexpr char kNoPictures[] = "it lacks the command for raster pictures";

inline QString lettersAndDigits(QString text)
{
    return text.removeIf([](QChar character) { return !character.isLetterOrNumber(); }).toLower();
}

} // namespace detail

/// Lists the models that Tactus knows, including those that it cannot print on.
inline constexpr PrinterModel kPrinterModels[] = {
    {"Generic", "80 mm", 576, 48},
    {"Generic", "58 mm", 384, 32, {}, false},
    detail::epsonModel("TM-T20", 576, 48, 203),
    detail::epsonModel("TM-T70", 512, 42, 180),
    detail::epsonModel("TM-T88", 512, 42, 180),
    detail::epsonModel("TM-L90", 576, 48, 203),
    detail::epsonModel("TM-m30", 576, 48, 203),
    {"Bixolon", "SRP-S300", 576, 48, 16},
    {"Citizen", "CT-S651", 576, 48, 16},
    {"Munbyn", "ITPP047", 512, 42, 6},
    {"Netum", "NT-5890", 384, 32, 16, false},
    {"Seiko", "RP-F10", 576, 48, 16},
    {"Zjiang", "POS-5890", 384, 32, 16, false},
    detail::unsupportedModel("Epson", "TM-U220", detail::kNoPictures),
    detail::unsupportedModel("Star", "TSP100", detail::kNoEscPos),
    detail::unsupportedModel("Star", "TSP143", detail::kNoEscPos),
    detail::unsupportedModel("Wincor Nixdorf", "TH230", detail::kNoPictures),
};

/// Finds a model by name, ignoring case and spacing, with or without the maker's name. Letters for
/// a generation may follow, so "tm t88v" finds the TM-T88. It returns null for an unknown name.
inline const PrinterModel *findPrinterModel(const QString &name)
{
    for (const PrinterModel &model : kPrinterModels) {
        const QString maker = detail::lettersAndDigits(model.maker);
        const QString family = detail::lettersAndDigits(model.name);
        QString given = detail::lettersAndDigits(name);
        // The maker may be written in full, as in "Star Micronics TSP100".
        if (given.startsWith(maker) && given.contains(family))
            given.remove(0, given.indexOf(family));
        const auto isDigit = [](QChar character) { return character.isDigit(); };
        if (given.startsWith(family)
            && std::none_of(given.cbegin() + family.size(), given.cend(), isDigit))
            return &model;
    }
    return nullptr;
}

/// Returns whether `name` is valid for PrinterSettings::model: it is empty, or it names a model
/// that Tactus can print on. Otherwise `error` says why not, in English.
inline bool checkPrinterModel(const QString &name, QString *error = nullptr)
{
    const PrinterModel *model = findPrinterModel(name);
    if (name.isEmpty() || (model && !model->whyUnsupported))
        return true;
    if (error && model) {
        *error = QStringLiteral("the %1 cannot be used: %2")
                     .arg(model->fullName(), model->whyUnsupported);
    } else if (error) {
        QStringList known;
        for (const PrinterModel &each : kPrinterModels) {
            if (!each.whyUnsupported)
                known.append(each.fullName());
        }
        *error =
            QStringLiteral("the printer model '%1' is unknown; leave it out, or choose from %2")
                .arg(name, known.join(QStringLiteral(", ")));
    }
    return false;
}

} // namespace tactus
