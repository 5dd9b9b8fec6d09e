// The part of CSS that drawing programs write: rules that select by element, class, id and descent.
#include <tactus/svg/tag.h>

#include <tactus/core/error.h>

#include <QRegularExpression>

namespace tactus::svg {
namespace {

/// Returns the names by which a selector can pick `tag`, such as "rect", ".st0" and "#pump".
QStringList selectableNames(const Tag &tag)
{
    QStringList names{QStringLiteral("*"), tag.name, u'#' + tag.value("id")};
    for (const QString &name : tag.value("class").simplified().split(u' ', Qt::SkipEmptyParts))
        names.append(u'.' + name);
    names.removeDuplicates();
    return names;
}

/// Returns the properties that a value of "font", such as "italic bold 20px/1.2 Arial", stands for.
Attributes fontDeclarations(const QString &font)
{
    static const QRegularExpression form(QStringLiteral(
        R"(^(italic\s+)?(?:(bold|\d+|normal)\s+)*(italic\s+)?([\d.]+[a-z%]+)\S*\s+(.+))"));
    const QRegularExpressionMatch match = form.match(font.left(200));
    if (!match.hasMatch())
        return {};
    return {{"font-style", (match.captured(1) + match.captured(3)).trimmed()},
            {"font-weight", match.captured(2)},
            {"font-size", match.captured(4)},
            {"font-family", match.captured(5)}};
}

Attributes readDeclarations(const QString &block)
{
    Attributes declared;
    for (const QString &declaration : block.split(u';', Qt::SkipEmptyParts)) {
        const QString value =
            declaration.section(u':', 1).remove(QLatin1StringView("!important")).trimmed();
        // draw.io writes a plain attribute too, for programs that do not know these functions.
        if (value.isEmpty() || value.contains(u"light-dark(") || value.contains(u"var("))
            continue;
        if (const QString name = declaration.section(u':', 0, 0).trimmed(); name == u"font")
            declared.insert(fontDeclarations(value));
        else
            declared.insert(name, value);
    }
    return declared;
}

class Cascade {
public:
    void collect(const Tag &tag)
    {
        if (tag.name == u"style")
            readSheet(tag.allText());
        for (const Tag &child : tag.children)
            collect(child);
    }

    void apply(Tag &tag)
    {
        m_path.push_back(selectableNames(tag));
        std::vector<const Rule *> matching;
        for (const QString &name : std::as_const(m_path.back())) {
            for (auto [rule, end] = std::as_const(m_rules).equal_range(name); rule != end; ++rule) {
                if (matches(*rule))
                    matching.push_back(&*rule);
            }
        }
        std::ranges::sort(matching, {}, &Rule::rank);
        for (const Rule *rule : matching) {
            spend(10 * rule->declared.size());
            tag.attributes.insert(rule->declared);
        }
        tag.attributes.insert(readDeclarations(tag.value("style")));
        for (Tag &child : tag.children) {
            if (!child.name.isEmpty())
                apply(child);
        }
        m_path.pop_back();
    }

private:
    struct Rule {
        std::vector<QStringList> steps; ///< The names that each element needs, outermost first.
        Attributes declared;
        std::pair<int, qsizetype> rank{}; ///< The specificity, and then the place in the file.
    };

    void readSheet(QString sheet)
    {
        static const QRegularExpression comment(QStringLiteral(R"((?s)/\*.*?(\*/|$))"));
        sheet.remove(comment);
        int depth = 0;
        qsizetype start = 0;
        QString selectors;
        for (qsizetype i = 0; i < sheet.size(); ++i) {
            if (sheet[i] == u'{' && depth++ == 0) {
                selectors = sheet.sliced(start, i - start).section(u';', -1);
                start = i + 1;
            } else if (sheet[i] == u'}' && depth > 0 && --depth == 0) {
                const Attributes declared = readDeclarations(sheet.sliced(start, i - start));
                start = i + 1;
                if (selectors.contains(u'@'))
                    continue;
                for (const QString &selector : selectors.split(u','))
                    addRule(selector, declared);
            }
        }
    }

    /// A selector of another kind gets names that no element has, and so matches nothing.
    void addRule(QString selector, const Attributes &declared)
    {
        spend(100 + 10 * selector.size());
        Rule rule{{}, declared, {0, m_rules.size()}};
        for (QString step :
             selector.replace(u'>', u' ').simplified().split(u' ', Qt::SkipEmptyParts)) {
            rule.rank.first +=
                int(10'000 * step.count(u'#') + 100 * step.count(u'.')) + step[0].isLetter();
            rule.steps.push_back(
                step.replace(u'.', " .").replace(u'#', " #").split(u' ', Qt::SkipEmptyParts));
        }
        if (!rule.steps.empty())
            m_rules.insert(rule.steps.back().last(), rule);
    }

    bool matches(const Rule &rule)
    {
        auto step = rule.steps.rbegin();
        for (auto names = m_path.rbegin(); names != m_path.rend() && step != rule.steps.rend();
             ++names) {
            spend(step->size() * names->size());
            if (std::ranges::all_of(*step,
                                    [&](const QString &name) { return names->contains(name); }))
                ++step;
            else if (names == m_path.rbegin())
                return false;
        }
        return step == rule.steps.rend();
    }

    /// Rules times elements can be a huge number, even in a small file.
    void spend(qsizetype work)
    {
        constexpr qint64 kMostWork = 20'000'000;
        if ((m_work += work) > kMostWork)
            throw detail::Error("the style sheet has too many rules for so many elements");
    }

    QMultiHash<QString, Rule> m_rules; ///< Each is filed under the last name in its selector.
    std::vector<QStringList> m_path;
    qint64 m_work = 0;
};

} // namespace

void applyStyles(Tag &root)
{
    Cascade cascade;
    cascade.collect(root);
    cascade.apply(root);
}

} // namespace tactus::svg
