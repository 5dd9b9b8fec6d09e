#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace tactus {

/// A pattern such as "(999) 999-9999", which is a row of places to fill and of fixed separators.
///
/// The "entry" is what the user has put in the places, such as "5551". The "text" is the entry with
/// its separators, such as "(555) 1". A place that is empty in the middle of either holds `kGap`.
///
/// After an optional place, only a separator tells "1/12" from "11/2". Such a separator can be
/// typed, and is then part of the entry too.
class InputMask {
public:
    static constexpr QChar kGap = u'_';
    /// The rest of a longer pattern is ignored.
    static constexpr int kMaxLength = 128;

    struct Filled {
        QString text;
        /// The index in `text` of each character of the entry, and then the length of `text`.
        QList<int> stops;
        /// What is still to come after `text`, with `kGap` for each place.
        QString guide;
        bool isComplete = false;
    };

    explicit InputMask(QStringView pattern);

    bool takesOnlyDigits() const;
    /// Returns std::nullopt if the entry does not fit the places.
    std::optional<Filled> fill(const QString &entry) const;
    /// Returns the entry in `text`, which may have this mask's separators, other ones or none.
    QString entryIn(const QString &text) const;
    QString withoutSeparators(const QString &entry) const;

    /// Types the characters that fit at `index` of `entry`, and returns the index after them.
    int insert(QString &entry, int index, const QString &characters) const;
    /// Removes characters. They leave gaps if what follows them cannot move up.
    void erase(QString &entry, int from, int to) const;

private:
    struct Place {
        QChar symbol; ///< The separator itself, or the letter of the pattern.
        bool isSeparator = false;
        bool isOptional = false;
        QChar letterCase{}; ///< This is '>' or '<' if letters are converted.
        bool endsGroup = false; ///< This is true for a separator that can be part of the entry.
    };

    void markGroupEnds();
    /// Returns the characters to try in turn when `typed` is one of the `characters` being typed.
    QString readingsOf(QChar typed, const QString &characters) const;
    bool accepts(const Place &place, QChar character) const;
    /// Finds a place for each character, and returns their indexes. With `hasSeparators`, the
    /// characters have to include the separators. With `toEnd`, they have to complete the mask.
    std::optional<QList<int>> match(const QString &characters, bool hasSeparators,
                                    bool toEnd) const;
    /// Like `match`, but it completes the mask if it can.
    std::optional<QList<int>> placesOf(const QString &characters, bool hasSeparators = false) const;

    QList<Place> m_places;
    QString m_separators;
};

} // namespace tactus
