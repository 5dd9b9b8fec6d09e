// Turns Markdown into a flat list of blocks. md4c does the parsing.
#pragma once

#include <tactus/core/export.h>

#include <QStringList>

#include <optional>
#include <vector>

namespace tactus::markdown {

/// This is the most characters of the source, and also of the text with its arguments put in.
inline constexpr qsizetype kMaxLength = 262'144;
inline constexpr qsizetype kMaxBlocks = 10'000;
inline constexpr qsizetype kMaxLinksInBlock = 200;
/// Lists and quotations that are nested more deeply are not indented any further.
inline constexpr int kMaxIndent = 6;

/// Says how the text looks from `from` up to the next span.
struct Span {
    int from = 0;
    bool isEmphasized = false;
    bool isStrong = false;
    bool isCode = false;
    int link = -1; ///< An index into the block's targets, or -1.

    bool operator==(const Span &) const = default;
};

struct TACTUS_EXPORT Block {
    enum class Kind : quint8 { Paragraph, Heading, Code, Rule };

    Kind kind = Kind::Paragraph;
    int level = 0; ///< A heading's level, from 1 to 6.
    int indent = 0; ///< The number of lists and quotations around the block.
    quint8 quotes = 0; ///< Bit n is set if the nth of those, from the outside, is a quotation.
    /// The first block of a list item has a bullet or a number.
    bool hasBullet = false;
    std::optional<unsigned> number{};
    unsigned lastNumber = 0; ///< The highest number in the lists around the block.
    bool isTight = false; ///< The block follows closely on the one before, as a list's items do.
    QString text{};
    std::vector<Span> spans{}; ///< The first one is at position 0, unless there is no text.
    QStringList targets{};

    /// Returns the words from `from` up to `to`, without the marks that isolate arguments.
    QString words(qsizetype from = 0, qsizetype to = kMaxLength) const;

    bool operator==(const Block &) const = default;
};

/// Any text is valid Markdown, so this fails only past a limit.
TACTUS_EXPORT std::optional<std::vector<Block>>
read(const QString &source, const QStringList &arguments, QString *error = nullptr);

} // namespace tactus::markdown
