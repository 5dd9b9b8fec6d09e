#pragma once

#include <tactus/core/export.h>

#include <QLocale>
#include <QStringList>

#include <memory>
#include <vector>

class QTranslator;

namespace tactus {

/// Switches the application to the language of `locale` at once. It sets the default QLocale and
/// the layout direction, and loads the framework's own translations and those in `catalogs`. The
/// catalogs of the previous call are unloaded.
///
/// Each catalog is a path prefix for Qt's .qm files: ":/words/till" finds ":/words/till_de.qm".
/// Strings that have no translation stay as they are in the source.
TACTUS_EXPORT void setLanguage(const QLocale &locale, const QStringList &catalogs = {});

/// The catalogs that were passed to the latest call of `setLanguage`.
TACTUS_EXPORT QStringList currentCatalogs();

/// Returns the locale in which to format numbers and dates. This is normally the default QLocale.
/// While a scene that has its own Language measures, paints or describes its nodes, it is the
/// locale of that Language.
TACTUS_EXPORT QLocale currentLocale();

/// A locale and its translations, for a scene that does not use the application's language.
class TACTUS_EXPORT Language {
public:
    /// While a scope lives, `tr()` and `currentLocale()` answer in `language` on this thread. A
    /// null language changes nothing.
    class Scope {
    public:
        explicit Scope(const Language *language);
        ~Scope();
        Q_DISABLE_COPY_MOVE(Scope)

    private:
        const Language *m_outer;
    };

    explicit Language(const QLocale &locale, const QStringList &catalogs = {});
    ~Language();
    Q_DISABLE_COPY_MOVE(Language)

    /// Returns the translation of a string marked with QT_TRANSLATE_NOOP, or a null string if there
    /// is none. It does not affect the rest of the program, so a receipt can be in any language.
    QString translate(const char *context, const char *source, const char *hint = nullptr,
                      int count = -1) const;

private:
    friend void setLanguage(const QLocale &locale, const QStringList &catalogs);
    friend QLocale currentLocale();
    class Switch;

    QLocale m_locale;
    std::vector<std::unique_ptr<QTranslator>> m_catalogs; // Later catalogs override earlier ones.
};

} // namespace tactus
