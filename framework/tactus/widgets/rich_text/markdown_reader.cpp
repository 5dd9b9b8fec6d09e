#include <tactus/widgets/rich_text/markdown_reader.h>

#include <QUrl>

#include <md4c.h>

#include <array>

namespace tactus::markdown {
namespace {

/// While md4c parses, one of Unicode's noncharacters stands for each argument. It counts as a
/// letter, so emphasis around it works wherever it would around a word.
constexpr char16_t kFirstPlaceholder = 0xFDD0;
constexpr qsizetype kMaxArguments = 9;
constexpr QChar kStartOfIsolate{0x2068};
constexpr QChar kEndOfIsolate{0x2069};

bool isPlaceholder(char32_t character)
{
    return character >= kFirstPlaceholder && character < kFirstPlaceholder + kMaxArguments;
}

bool isIsolateMark(QChar unit)
{
    return unit.unicode() >= 0x2066 && unit <= kEndOfIsolate;
}

QByteArray withPlaceholders(const QString &source, qsizetype argumentCount)
{
    QString marked;
    marked.reserve(source.size());
    for (qsizetype i = 0; i < source.size(); ++i) {
        const int index = i + 1 < source.size() ? source[i + 1].unicode() - u'1' : -1;
        if (source[i] == u'%' && index >= 0 && index < std::min(argumentCount, kMaxArguments)) {
            marked += QChar(kFirstPlaceholder + index);
            ++i;
        } else {
            marked += isPlaceholder(source[i].unicode()) ? QChar::ReplacementCharacter : source[i];
        }
    }
    return marked.toUtf8();
}

/// Decodes a numeric entity, or one of the named ones that prose uses. Any other stays as it is.
QString decodedEntity(const QString &entity)
{
    static constexpr auto kNamed =
        std::to_array<std::pair<QStringView, char16_t>>({{u"&amp;", u'&'},
                                                         {u"&lt;", u'<'},
                                                         {u"&gt;", u'>'},
                                                         {u"&quot;", u'"'},
                                                         {u"&apos;", u'\''},
                                                         {u"&nbsp;", 0xA0},
                                                         {u"&shy;", 0xAD},
                                                         {u"&copy;", u'©'},
                                                         {u"&reg;", u'®'},
                                                         {u"&trade;", u'™'},
                                                         {u"&deg;", u'°'},
                                                         {u"&euro;", u'€'},
                                                         {u"&ndash;", u'–'},
                                                         {u"&mdash;", u'—'},
                                                         {u"&hellip;", u'…'}});
    for (const auto &[name, character] : kNamed) {
        if (entity == name)
            return QChar(character);
    }
    if (!entity.startsWith(u"&#"))
        return entity;
    const bool isHex = entity[2].toLower() == u'x';
    const char32_t code = entity.sliced(isHex ? 3 : 2).chopped(1).toUInt(nullptr, isHex ? 16 : 10);
    const bool isValid = code > 0 && code <= QChar::LastValidCodePoint && !QChar::isSurrogate(code)
        && !isPlaceholder(code);
    return isValid ? QString::fromUcs4(&code, 1) : QChar(QChar::ReplacementCharacter);
}

QString decoded(MD_TEXTTYPE type, const MD_CHAR *bytes, MD_SIZE size)
{
    switch (type) {
    case MD_TEXT_NULLCHAR:
        return QChar(QChar::ReplacementCharacter);
    case MD_TEXT_BR:
        return QStringLiteral("\n");
    case MD_TEXT_SOFTBR:
        return QStringLiteral(" ");
    case MD_TEXT_ENTITY:
        return decodedEntity(QString::fromUtf8(bytes, size));
    default:
        return QString::fromUtf8(bytes, size);
    }
}

/// Collects md4c's calls into blocks.
class BlockCollector {
public:
    explicit BlockCollector(const QStringList &arguments) : m_arguments(arguments) { }

    void enterBlock(MD_BLOCKTYPE type, const void *detail)
    {
        // An item that starts with a list has a line of its own for its marker.
        if (m_needsMarker && (type == MD_BLOCK_UL || type == MD_BLOCK_OL))
            openBlock();
        m_isOpen = false;
        if (type == MD_BLOCK_QUOTE) {
            m_nests.push_back({.isQuote = true});
        } else if (type == MD_BLOCK_UL) {
            m_nests.push_back(
                {.isTight = static_cast<const MD_BLOCK_UL_DETAIL *>(detail)->is_tight != 0,
                 .firstBlock = blocks.size()});
        } else if (type == MD_BLOCK_OL) {
            const auto *list = static_cast<const MD_BLOCK_OL_DETAIL *>(detail);
            m_nests.push_back({.isTight = list->is_tight != 0,
                               .nextNumber = list->start,
                               .firstBlock = blocks.size()});
        } else if (type == MD_BLOCK_LI) {
            m_needsMarker = true;
            m_markedNest = m_nests.size() - 1;
        } else if (type == MD_BLOCK_H) {
            openBlock(Block::Kind::Heading).level =
                int(static_cast<const MD_BLOCK_H_DETAIL *>(detail)->level);
        } else if (type == MD_BLOCK_CODE || type == MD_BLOCK_HR) {
            openBlock(type == MD_BLOCK_HR ? Block::Kind::Rule : Block::Kind::Code);
        }
    }

    void leaveBlock(MD_BLOCKTYPE type)
    {
        if (type == MD_BLOCK_LI && m_needsMarker)
            openBlock();
        if (type == MD_BLOCK_CODE && blocks.back().text.endsWith(u'\n'))
            blocks.back().text.chop(1);
        if (type == MD_BLOCK_OL) {
            const Nest &list = m_nests.back();
            for (size_t i = list.firstBlock; i < blocks.size(); ++i)
                blocks[i].lastNumber =
                    std::max(blocks[i].lastNumber, list.nextNumber.value_or(1) - 1);
        }
        if (type == MD_BLOCK_QUOTE || type == MD_BLOCK_UL || type == MD_BLOCK_OL)
            m_nests.pop_back();
        m_isOpen = false;
    }

    /// `step` is 1 where the span starts, and -1 where it ends. An image is shown as its
    /// description, and its address is never read.
    void crossSpan(MD_SPANTYPE type, const void *detail, int step)
    {
        m_emphasis += type == MD_SPAN_EM ? step : 0;
        m_strength += type == MD_SPAN_STRONG ? step : 0;
        m_code += type == MD_SPAN_CODE ? step : 0;
        if (type != MD_SPAN_A)
            return;
        m_link = -1;
        m_target.reset();
        if (step > 0)
            m_target = targetOf(static_cast<const MD_SPAN_A_DETAIL *>(detail)->href);
    }

    void addText(const QString &text)
    {
        const QString words = filledIn(text, [](QString argument) {
            // The isolate keeps the direction of a name from changing the sentence around it.
            return kStartOfIsolate + argument.removeIf(isIsolateMark) + kEndOfIsolate;
        });
        if (words.isEmpty())
            return;
        Block &block = m_isOpen ? blocks.back() : openBlock();
        if (m_target && m_link < 0) {
            m_link = int(block.targets.size());
            block.targets += *m_target;
            if (m_link == kMaxLinksInBlock)
                problem = QStringLiteral("a paragraph has more than %1 links").arg(m_link);
        }
        Span span{block.spans.empty() ? 0 : block.spans.back().from, m_emphasis > 0, m_strength > 0,
                  m_code > 0, m_link};
        if (block.spans.empty() || block.spans.back() != span) {
            span.from = int(block.text.size());
            block.spans.push_back(span);
        }
        block.text += words;
    }

    std::vector<Block> blocks;
    QString problem; ///< This names the limit that was passed, if any was.

private:
    /// A list or a quotation that the parser is inside.
    struct Nest {
        bool isQuote = false;
        bool isTight = false;
        std::optional<unsigned> nextNumber{};
        size_t firstBlock = 0;
    };

    Block &openBlock(Block::Kind kind = Block::Kind::Paragraph)
    {
        Block block{.kind = kind, .indent = int(std::min<size_t>(m_nests.size(), kMaxIndent))};
        for (int depth = 0; depth < block.indent; ++depth) {
            const Nest &nest = m_nests[depth];
            block.quotes |= quint8(nest.isQuote ? 1 << depth : 0);
            block.isTight |= nest.isTight && nest.firstBlock < blocks.size();
        }
        if (std::exchange(m_needsMarker, false)) {
            std::optional<unsigned> &next = m_nests[m_markedNest].nextNumber;
            block.hasBullet = !next;
            block.number = next;
            if (next)
                ++*next;
        }
        if (std::ssize(blocks) == kMaxBlocks)
            problem = QStringLiteral("it has more than %1 paragraphs").arg(kMaxBlocks);
        m_isOpen = true;
        return blocks.emplace_back(std::move(block));
    }

    QString targetOf(const MD_ATTRIBUTE &address)
    {
        QString target;
        for (size_t i = 0; address.size > 0 && address.substr_offsets[i] < address.size; ++i) {
            target += decoded(address.substr_types[i], address.text + address.substr_offsets[i],
                              address.substr_offsets[i + 1] - address.substr_offsets[i]);
        }
        return filledIn(target, [](const QString &argument) {
            return QString::fromLatin1(QUrl::toPercentEncoding(argument));
        });
    }

    /// Puts in the arguments, and counts the result towards the limit.
    QString filledIn(const QString &text, auto quote)
    {
        QString filled;
        filled.reserve(text.size());
        for (const QChar unit : text) {
            if (isPlaceholder(unit.unicode()))
                filled += quote(m_arguments[unit.unicode() - kFirstPlaceholder].left(kMaxLength));
            else
                filled += unit;
            if (m_length + filled.size() > kMaxLength) {
                problem = QStringLiteral("it grows to more than %1 characters").arg(kMaxLength);
                return {};
            }
        }
        m_length += filled.size();
        return filled;
    }

    const QStringList &m_arguments;
    std::vector<Nest> m_nests;
    std::optional<QString> m_target;
    qsizetype m_length = 0;
    size_t m_markedNest = 0;
    int m_link = -1;
    int m_emphasis = 0;
    int m_strength = 0;
    int m_code = 0;
    bool m_isOpen = false;
    bool m_needsMarker = false;
};

/// Runs one of md4c's calls, and returns what makes md4c go on or stop.
int collect(void *context, auto call)
{
    auto &collector = *static_cast<BlockCollector *>(context);
    if (collector.problem.isEmpty())
        call(collector);
    return collector.problem.isEmpty() ? 0 : -1;
}

MD_PARSER makeParser()
{
    MD_PARSER parser{};
    parser.flags = MD_FLAG_NOHTML | MD_FLAG_COLLAPSEWHITESPACE;
    parser.enter_block = [](MD_BLOCKTYPE type, void *detail, void *context) {
        return collect(context, [&](BlockCollector &to) { to.enterBlock(type, detail); });
    };
    parser.leave_block = [](MD_BLOCKTYPE type, void *, void *context) {
        return collect(context, [&](BlockCollector &to) { to.leaveBlock(type); });
    };
    parser.enter_span = [](MD_SPANTYPE type, void *detail, void *context) {
        return collect(context, [&](BlockCollector &to) { to.crossSpan(type, detail, 1); });
    };
    parser.leave_span = [](MD_SPANTYPE type, void *detail, void *context) {
        return collect(context, [&](BlockCollector &to) { to.crossSpan(type, detail, -1); });
    };
    parser.text = [](MD_TEXTTYPE type, const MD_CHAR *bytes, MD_SIZE size, void *context) {
        return collect(context,
                       [&](BlockCollector &to) { to.addText(decoded(type, bytes, size)); });
    };
    return parser;
}

} // namespace

QString Block::words(qsizetype from, qsizetype to) const
{
    return text.mid(from, to - from).removeIf(isIsolateMark);
}

std::optional<std::vector<Block>> read(const QString &source, const QStringList &arguments,
                                       QString *error)
{
    BlockCollector collector(arguments);
    if (source.size() > kMaxLength) {
        collector.problem = QStringLiteral("it has more than %1 characters").arg(kMaxLength);
    } else {
        const QByteArray utf8 = withPlaceholders(source, arguments.size());
        const MD_PARSER parser = makeParser();
        if (md_parse(utf8.constData(), MD_SIZE(utf8.size()), &parser, &collector) != 0
            && collector.problem.isEmpty())
            collector.problem = QStringLiteral("there is not enough memory");
    }
    if (collector.problem.isEmpty())
        return std::move(collector.blocks);
    if (error)
        *error = collector.problem;
    return std::nullopt;
}

} // namespace tactus::markdown
