#pragma once

#include <tactus/core/export.h>

#include <QHash>
#include <QLocale>

#include <array>
#include <optional>

namespace tactus {

/// Describes the keys of an on-screen keyboard. docs/text-entry.md describes the file format.
struct TACTUS_EXPORT KeyboardLayout {
    enum class Layer : quint8 { Letters, Symbols, More };

    enum class Action : quint8 {
        // These three actions switch to the layer of the same name.
        Letters,
        Symbols,
        More,
        Shift,
        Backspace,
        Space,
        Enter,
        Language,
        Close,
        Undo,
        Redo,
        Type,
    };

    struct KeySpec {
        Action action = Action::Type;
        QString text{};

        bool operator==(const KeySpec &) const = default;
    };
    /// The rows are listed from the top, and the keys of each from the left, even for a
    /// right-to-left script.
    using Rows = QList<QList<KeySpec>>;

    /// Loads a layout file, or a built-in layout such as "english", "greek" or "email". On failure,
    /// `error` names the file, the place and the cause.
    static std::optional<KeyboardLayout> load(const QString &pathOrName, QString *error = nullptr);

    const Rows &rows(Layer layer) const { return layers[size_t(layer)]; }

    QString name{}; ///< The name that is shown on the space bar.
    QLocale locale = QLocale::c(); ///< Shift capitalises letters by this locale's rules.
    QString lettersLabel = QStringLiteral("ABC");
    std::array<Rows, 3> layers{};
    QHash<QString, QStringList> accents{};
    bool usesPinyin = false; ///< The letters spell Chinese words, which are offered above the keys.

    bool operator==(const KeyboardLayout &) const = default;
};

} // namespace tactus
