#include <tactus/core/language.h>

#include <QGuiApplication>
#include <QMutex>
#include <QPointer>
#include <QTranslator>

namespace tactus {
namespace {

thread_local const Language *scopedLanguage = nullptr;
QStringList applicationCatalogs;

} // namespace

/// Qt's translators are global, so we install this single one. It forwards each lookup to the
/// language that is currently in effect.
class Language::Switch : public QTranslator {
public:
    static Switch &installed()
    {
        static QPointer<Switch> instance;
        if (!instance) {
            instance = new Switch(qApp);
            QCoreApplication::installTranslator(instance);
        }
        return *instance;
    }

    /// Sets the application's language, and returns the previous one for the caller to delete.
    /// Deleting a catalog waits for every running `tr()`, so it must not happen inside `tr()` or
    /// while the lock is held.
    std::unique_ptr<const Language>
    exchangeApplicationLanguage(std::unique_ptr<const Language> language)
    {
        const QMutexLocker lock(&m_mutex);
        return std::exchange(m_applicationLanguage, std::move(language));
    }

private:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }

    QString translate(const char *context, const char *source, const char *hint,
                      int n) const override
    {
        const QMutexLocker lock(&m_mutex);
        const Language *language = scopedLanguage ? scopedLanguage : m_applicationLanguage.get();
        return language ? language->translate(context, source, hint, n) : QString();
    }

    mutable QMutex m_mutex; // Any thread may call tr().
    std::unique_ptr<const Language> m_applicationLanguage;
};

Language::Language(const QLocale &locale, const QStringList &catalogs) : m_locale(locale)
{
    Switch::installed();
    for (const QString &path : QStringList(":/tactus/translations/tactus") + catalogs) {
        if (auto catalog = std::make_unique<QTranslator>(); catalog->load(locale, path, "_"))
            m_catalogs.push_back(std::move(catalog));
    }
}

Language::~Language() = default;

QString Language::translate(const char *context, const char *source, const char *hint,
                            int count) const
{
    QString words;
    for (const auto &catalog : m_catalogs) {
        if (QString found = catalog->translate(context, source, hint, count); !found.isNull())
            words = std::move(found);
    }
    return words;
}

Language::Scope::Scope(const Language *language) : m_outer(scopedLanguage)
{
    if (language)
        scopedLanguage = language;
}

Language::Scope::~Scope()
{
    scopedLanguage = m_outer;
}

QLocale currentLocale()
{
    return scopedLanguage ? scopedLanguage->m_locale : QLocale();
}

QStringList currentCatalogs()
{
    return applicationCatalogs;
}

void setLanguage(const QLocale &locale, const QStringList &catalogs)
{
    applicationCatalogs = catalogs;
    Language::Switch::installed().exchangeApplicationLanguage(
        std::make_unique<const Language>(locale, catalogs));
    QLocale::setDefault(locale);
    QGuiApplication::setLayoutDirection(locale.textDirection());

    // QGuiApplication only posts the event to its windows, so we deliver those posted events too.
    QEvent change(QEvent::LanguageChange);
    QCoreApplication::sendEvent(qApp, &change);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LanguageChange);
}

} // namespace tactus
