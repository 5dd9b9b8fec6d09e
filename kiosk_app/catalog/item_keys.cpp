#include <catalog/item_keys.h>

#include <catalog/availability.h>

namespace kiosk {
namespace {

constexpr int kComparedLength = 200;

QList<KnownItem> entriesOf(const Menu &menu)
{
    QList<KnownItem> entries;
    QSet<QString> seen;
    const auto add = [&](KnownItem entry) {
        if (seen.contains(entry.nameKey))
            return;
        seen << entry.nameKey;
        entry.previous = entries.isEmpty() ? QString() : entries.last().nameKey;
        entries << std::move(entry);
    };
    QMap<QString, OptionGroup> groups;
    for (const Item &item : menu.items) {
        add({Availability::nameKeyOf(item),
             {},
             item.name,
             item.variant,
             item.category,
             item.sku,
             item.barcode,
             item.picture.section('/', -1),
             item.description.left(kComparedLength),
             item.price.minor});
        for (const OptionGroup &group : item.optionGroups)
            groups.insert(group.id, group);
    }
    for (const OptionGroup &group : std::as_const(groups)) {
        for (const Option &option : group.options) {
            add({.nameKey = Availability::nameKeyOf(option),
                 .name = option.name,
                 // No item can have this variant, so an item is never matched with an option.
                 .variant = "\toption",
                 .category = group.id,
                 .price = option.price.minor});
        }
    }
    return entries;
}

/// Returns one detail by which an entry can be recognised, or an empty string if the entry lacks
/// that detail.
using Evidence = QString (*)(const KnownItem &);

QString withinVariant(const KnownItem &entry, const QString &text)
{
    return text.isEmpty() ? text : entry.variant + '\t' + text;
}

/// The kinds of evidence are tried in this order, strongest first.
constexpr Evidence kEvidence[]{
    [](const KnownItem &each) { return each.nameKey; },
    [](const KnownItem &each) { return each.sku; },
    [](const KnownItem &each) { return each.barcode; },
    [](const KnownItem &each) { return withinVariant(each, each.name); },
    [](const KnownItem &each) { return withinVariant(each, each.picture); },
    [](const KnownItem &each) { return withinVariant(each, each.description); },
    [](const KnownItem &each) {
        return withinVariant(each, each.category + '\t' + QString::number(each.price));
    },
    [](const KnownItem &each) { return withinVariant(each, each.category + '\t' + each.previous); },
    [](const KnownItem &each) {
        return each.category + '\t' + each.name + '\t' + QString::number(each.price);
    },
};

/// Returns true for entries with different names and different codes. They are two products,
/// whatever else they share.
bool areToldApart(const KnownItem &one, const KnownItem &other)
{
    const auto differ = [&](QString KnownItem::*code) {
        return !(one.*code).isEmpty() && !(other.*code).isEmpty() && one.*code != other.*code;
    };
    return one.name != other.name && (one.sku.isEmpty() || one.sku != other.sku)
        && (differ(&KnownItem::sku) || differ(&KnownItem::barcode));
}

/// Maps each value of the evidence to the position of the unmatched entry that has it, or to -1 if
/// several have it.
template <typename Predicate>
QHash<QString, qsizetype> indexBy(Evidence evidenceOf, const QList<KnownItem> &entries,
                                  Predicate isUnmatched)
{
    QHash<QString, qsizetype> index;
    for (qsizetype at = 0; at < entries.size(); ++at) {
        if (const QString evidence = isUnmatched(entries[at]) ? evidenceOf(entries[at]) : "";
            !evidence.isEmpty())
            index[evidence] = index.contains(evidence) ? -1 : at;
    }
    return index;
}

} // namespace

QList<KnownItem> assignKeys(const Menu &menu, const QList<KnownItem> &known)
{
    QList<KnownItem> entries = entriesOf(menu);
    QSet<QString> taken;
    for (const Evidence evidenceOf : kEvidence) {
        const auto gone = indexBy(evidenceOf, known,
                                  [&](const KnownItem &each) { return !taken.contains(each.key); });
        if (gone.isEmpty())
            continue;
        const auto fresh =
            indexBy(evidenceOf, entries, [](const KnownItem &each) { return each.key.isEmpty(); });
        for (const auto &[evidence, at] : fresh.asKeyValueRange()) {
            if (const qsizetype old = gone.value(evidence, -1);
                at >= 0 && old >= 0 && !areToldApart(entries[at], known[old]))
                taken << (entries[at].key = known[old].key);
        }
    }
    for (KnownItem &entry : entries) {
        if (!entry.key.isEmpty())
            continue;
        for (entry.key = entry.nameKey; taken.contains(entry.key);)
            entry.key += '+';
        taken << entry.key;
    }
    return entries;
}

} // namespace kiosk
