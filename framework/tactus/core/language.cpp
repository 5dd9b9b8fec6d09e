#include <tactus/core/language.h>

#include <QGuiApplication>
#include <QPointer>
#include <QTranslator>

#include <atomic>

namespace tactus {
namespace {

thread_local const Language *scopedLanguage = nullptr;

} // namespace

/// Qt's translators are global, so this one answers for whichever language is in force.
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

    void setUsual(std::shared_ptr<const Language> language) { m_usual = std::move(language); }

private:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }

    QString translate(const char *context, const char *source, const char *hint,
                      int n) const override
    {
        QString words;
        if (const auto usual = m_usual.load(); scopedLanguage || usual) {
            for (const auto &catalog : (scopedLanguage ? *scopedLanguage : *usual).m_catalogs) {
                if (QString found = catalog->translate(context, source, hint, n); !found.isNull())
                    words = std::move(found);
            }
        }
        return words;
    }

    std::atomic<std::shared_ptr<const Language>> m_usual; // Any thread may call tr().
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

Language::Scope::Scope(const Language *language) : m_outer(scopedLanguage)
{
    if (!language)
        return;
    scopedLanguage = language;
    if (language->m_locale != m_outerLocale)
        QLocale::setDefault(language->m_locale);
}

Language::Scope::~Scope()
{
    if (std::exchange(scopedLanguage, m_outer) != m_outer && QLocale() != m_outerLocale)
        QLocale::setDefault(m_outerLocale);
}

void setLanguage(const QLocale &locale, const QStringList &catalogs)
{
    Language::Switch::installed().setUsual(std::make_shared<const Language>(locale, catalogs));
    QLocale::setDefault(locale);
    QGuiApplication::setLayoutDirection(locale.textDirection());

    // The application only posts this on to its windows.
    QEvent change(QEvent::LanguageChange);
    QCoreApplication::sendEvent(qApp, &change);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LanguageChange);
}

} // namespace tactus
