#pragma once

#include <QHash>
#include <QStringList>

namespace kiosk {

/// Holds the translations of a shop's own texts, such as item names. A text has one translation in
/// each language, wherever it appears.
class Translations {
public:
    /// Normalises a language code, so that "PT-br" gives "pt_BR". It returns an empty string if the
    /// code names no language.
    static QString languageCode(const QString &code);

    /// Adds a translation. If `text` already has a different one, that is kept and this returns
    /// false.
    bool add(const QString &language, const QString &text, const QString &translation);
    /// Adds the translations of `other`, which replace ours where both have one.
    void merge(const Translations &other);

    bool isEmpty() const { return m_texts.isEmpty(); }
    /// Returns the languages that have any translation, in alphabetical order.
    QStringList languages() const;
    qsizetype count(const QString &language) const { return m_texts.value(language).size(); }
    /// Returns the translation of `text`, or a null string. For "pt_BR" it falls back to "pt".
    QString find(const QString &text, const QString &language) const;
    /// Returns what `find` does, or else `text` itself.
    QString translate(const QString &text, const QString &language) const;
    /// Returns all the translations of `text`.
    QStringList allOf(const QString &text) const;
    /// Returns every translation that `language` can show, in alphabetical order.
    QStringList allIn(const QString &language) const;

private:
    QHash<QString, QHash<QString, QString>> m_texts;
};

} // namespace kiosk
