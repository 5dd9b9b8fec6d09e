#pragma once

#include <QHash>
#include <QLocale>

#include <array>
#include <optional>

namespace tactus {

/// The keys of an on-screen keyboard. docs/text-entry.md describes the file format.
struct KeyboardLayout {
    enum class Layer : quint8 { Letters, Symbols, More };

    enum class Action : quint8 {
        // These three show the layer of the same name.
        Letters,
        Symbols,
        More,
        Shift,
        Backspace,
        Space,
        Enter,
        Language,
        Close,
        Type,
    };

    struct KeySpec {
        Action action = Action::Type;
        QString text{};

        bool operator==(const KeySpec &) const = default;
    };
    /// From the top, and each from the left, whatever the script.
    using Rows = QList<QList<KeySpec>>;

    /// Reads a file, or the built-in "english", "german", "french", "spanish", "arabic", "email" or
    /// "number". On failure, `error` names the file, the place and the cause.
    static std::optional<KeyboardLayout> load(const QString &pathOrName, QString *error = nullptr);

    const Rows &rows(Layer layer) const { return layers[size_t(layer)]; }

    QString name{}; ///< On the space bar.
    QLocale locale = QLocale::c(); ///< Decides what Shift does.
    QString lettersLabel = QStringLiteral("ABC");
    std::array<Rows, 3> layers{};
    QHash<QString, QStringList> accents{};

    bool operator==(const KeyboardLayout &) const = default;
};

} // namespace tactus
