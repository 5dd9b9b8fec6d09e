#include <catalog/menu_index.h>

#include <tactus/core/folding.h>
#include <tactus/pos/barcode.h>
#include <tactus/pos/gtin.h>

#include <array>

namespace kiosk {
namespace {

/// Only this much of each text is indexed. Many rows can inherit one long description, so a small
/// file could otherwise produce a huge index.
constexpr qsizetype kMaxSearchedLength = 1000;

} // namespace

MenuIndex::MenuIndex(const Menu &menu, const Translations &translations)
{
    const auto wordsOf = [&](const QString &text) {
        QString all = text.left(kMaxSearchedLength);
        for (const QString &translation : translations.allOf(text)) {
            if (all.size() < 4 * kMaxSearchedLength)
                all += ' ' + translation.left(kMaxSearchedLength);
        }
        return tactus::foldedWords(all);
    };
    for (const Product &product : menu.products) {
        const Item &first = menu.firstItem(product.id);
        const QString names = wordsOf(first.name);
        QString all = names + wordsOf(first.category) + wordsOf(first.description);
        for (const int id : product.itemIds)
            all += wordsOf(menu.items[id].variant);
        m_products.append({names, all});
    }
    for (const Item &item : menu.items) {
        if (!item.barcode.isEmpty() && !m_itemByCode.contains(item.barcode))
            m_itemByCode.insert(item.barcode, item.id);
        for (const QString &gtin : tactus::gtinsOf(item.barcode)) {
            if (!m_itemByGtin.contains(gtin))
                m_itemByGtin.insert(gtin, item.id);
        }
    }
}

QList<int> MenuIndex::search(const QString &query) const
{
    const QString phrase = tactus::foldedWords(query);
    QStringList words = phrase.split(' ', Qt::SkipEmptyParts);
    words.removeDuplicates();
    if (words.isEmpty())
        return {};
    QStringList wordStarts;
    for (const QString &word : std::as_const(words))
        wordStarts << ' ' + word;
    const auto hasAll = [](const QString &text, const QStringList &parts) {
        return std::all_of(parts.begin(), parts.end(),
                           [&](const QString &part) { return text.contains(part); });
    };

    std::array<QList<int>, 4> ranks;
    for (int id = 0; id < m_products.size(); ++id) {
        const Words &product = m_products[id];
        if (!hasAll(product.all, words))
            continue;
        if (product.names.startsWith(phrase))
            ranks[0] << id;
        else if (hasAll(product.names, wordStarts))
            ranks[1] << id;
        else
            ranks[hasAll(product.names, words) ? 2 : 3] << id;
    }
    return ranks[0] + ranks[1] + ranks[2] + ranks[3];
}

std::optional<int> MenuIndex::findBarcode(const QString &code) const
{
    if (m_itemByCode.contains(code))
        return m_itemByCode[code];
    const tactus::Barcode barcode = tactus::readBarcode(code);
    // Menu prices are per piece, but this code is for a pack that has a price of its own.
    if (barcode.isVariableMeasure)
        return std::nullopt;
    if (m_itemByCode.contains(barcode.text))
        return m_itemByCode[barcode.text];
    for (const QString &gtin : barcode.gtins) {
        if (m_itemByGtin.contains(gtin))
            return m_itemByGtin[gtin];
    }
    return std::nullopt;
}

} // namespace kiosk
