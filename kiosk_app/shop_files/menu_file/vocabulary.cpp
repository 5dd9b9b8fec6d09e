#include <shop_files/menu_file/vocabulary.h>

#include <array>

namespace kiosk {
namespace {

struct SaleWords {
    Phrases on{
        "available|availability|avail|active|enabled|published|visible|visibility|show|shown|"
        "display|listed|live|public|sellable|sell|selling|for sale|orderable|on menu|in stock|"
        "stocked|verfügbar*|verfuegbar*|aktiv|sichtbar*|lieferbar|erhältlich|vorrätig|auf Lager|"
        "anzeigen|veröffentlicht|disponib*|dispo|disponível|actif|en stock|en vente|publié|"
        "afficher|activo|activa|en venta|publicado|mostrar|attivo|visibile|pubblicato|ativo|ativa|"
        "visível|em estoque|beschikbaar*|actief|zichtbaar|leverbaar|op voorraad|dostępn*|aktywny|"
        "tillgänglig|tilgængelig|tilgjengelig|i lager|på lager|saatavilla|dostupn*|skladem|"
        "elérhető|mevcut|aktif|tersedia|в наличии|наличие|доступ*|διαθέσιμ*|متوفر|متاح|販売中|有货|"
        "在售|판매중"};
    /// These phrases mean that an item is unavailable, even in the middle of a remark.
    Phrases gone{
        "sold out|out of stock|unavailable|not available|no longer available|discontinued|"
        "not for sale|do not sell|off menu|coming soon|ausverkauft|vergriffen|nicht verfügbar|"
        "nicht lieferbar|épuisé*|indisponib*|non disponib*|en rupture|rupture de stock|agotad*|"
        "no disponible|sin stock|descatalogado|esaurit*|esgotad*|indisponível|sem estoque|"
        "uitverkocht|niet beschikbaar|niedostępn*|wyprzedan*|slutsåld|udsolgt|utsolgt|"
        "loppuunmyyty|vyprodáno|elfogyott|tükendi|нет в наличии|распродано|εξαντλήθηκε|غير متوفر|"
        "نفد|売り切れ|売切|品切れ|完売|售罄|缺货|품절"};
    Phrases off{
        "hidden|hide|invisible|archived|archive|inactive|disabled|deactivated|deleted|removed|"
        "retired|withdrawn|suspended|paused|snoozed|draft|private|unpublished|excluded|exclude|"
        "obsolete|OOS|86|86d|86ed|inaktiv|deaktiviert|ausgeblendet|versteckt|gesperrt|archiviert|"
        "gelöscht|Entwurf|masqué|caché|inactif|désactivé|archivé|brouillon|rupture|oculto|oculta|"
        "inactivo|archivado|borrador|nascosto|inattivo|disattivato|inativo|verborgen|inactief|"
        "ukryty|скрыт*|非表示"};
    Phrases negation{"not|no|non|nicht|niet|não|nie|pas|do not|dont|no longer"};
    Phrases status{"status|state|statut|état|estado|stato|situação|Zustand|статус|状態|状态"};
    Phrases stock{"stock|stocks|inventory|on hand|Bestand|Lagerbestand|Lager|Vorrat|existencias|"
                  "inventario|giacenza|scorte|estoque|voorraad|остаток|在庫|库存"};
    Phrases filler{
        "is|ist|est|es|item|product|dish|Artikel|currently|temporarily|today|now|heute|hoy|"
        "aujourdhui|oggi|hoje|on|in|at|for|to|from|the|im|en|de|zum|à|la|sale|to order|for "
        "order|menu|kiosk|POS|"
        "till|shop|store|catalog|catalogue|flag|y n|yes no|j n|ja nein|oui non|true false|1 0|0 1"};
};

const SaleWords &saleWords()
{
    static const SaleWords words;
    return words;
}

/// Returns the names of the fourteen allergens that EU law lists.
const std::array<Phrases, 14> &allergenWords()
{
    static const std::array<Phrases, 14> words{
        Phrases("gluten|wheat|barley|rye|oats|oat|spelt|cereals|Weizen|Gerste|Roggen|Hafer|Dinkel|"
                "glutenhaltig*|blé|orge|seigle|trigo|cebada|glutine|grano|frumento|tarwe|小麦"),
        Phrases("milk|dairy|lactose|Milch|Laktose|lait|leche|lácteos|lactosa|latte|lattosio|leite|"
                "melk|mleko|молоко|乳"),
        Phrases("egg|eggs|Ei|Eier|œuf|œufs|huevo|huevos|uovo|uova|ovo|ovos|eieren|jaja|яйца|卵"),
        Phrases("peanut|peanuts|groundnuts|Erdnuss|Erdnüsse|arachide|arachides|cacahuète*|arachidi|"
                "maní|amendoim|pinda|pindas|арахис|落花生"),
        Phrases("nut|nuts|tree nut|tree nuts|almond*|hazelnut*|walnut*|cashew*|pecan*|pistachio*|"
                "macadamia*|Nüsse|Schalenfrüchte|Mandeln|Haselnüsse|fruits à coque|noix|noisette*|"
                "amande*|frutos secos|frutos de cáscara|nueces|frutta a guscio|noci|nozes|noten"),
        Phrases("soy|soya|soybean*|Soja|soia|大豆"),
        Phrases("fish|Fisch|poisson|poissons|pescado|pesce|peixe|vis"),
        Phrases("crustacean*|shellfish|shrimp|prawns|Krebstiere|crustacés|crustáceos|crostacei|"
                "schaaldieren|えび|かに"),
        Phrases("mollusc*|mollusk*|Weichtiere|mollusques|moluscos|weekdieren"),
        Phrases("celery|Sellerie|céleri|apio|sedano|aipo|selderij"),
        Phrases("mustard|Senf|moutarde|mostaza|senape|mostarda|mosterd"),
        Phrases("sesame|sesame seeds|Sesam|sésamo|gergelim|sesamzaad"),
        Phrases("sulphite*|sulfit*|sulphur dioxide|sulfur dioxide|SO2|Schwefeldioxid|solfiti|"
                "sulfiet"),
        Phrases("lupin*|altramuces|tremoço*"),
    };
    return words;
}

const Phrases &containingWords()
{
    static const Phrases words("contains|contain|containing|enthält|enthalten|contient|contenir|"
                               "contiene|contener|contenere|contém|conter|bevat|bevatten");
    return words;
}

const Phrases &traceWords()
{
    static const Phrases words(
        "may contain|may|trace|traces|cross contamination|cross contact|kann|"
        "Spuren|peut|puede|trazas|può|tracce|pode|traços|vestígios|kan|sporen");
    return words;
}

const Phrases &allergyWords()
{
    static const Phrases words("allerg*|alerg*|alerjen*|аллерг*|αλλεργ*|الحساسية|アレルゲン|"
                               "アレルギー|过敏原|過敏原|알레르기");
    return words;
}

/// Removes the words around an allergen's name, so that "Contains peanuts (Y/N)" leaves only
/// "peanuts".
Words withoutAllergenFiller(const Words &words)
{
    static const Phrases filler("has|with|of|von|de|di|and|y n|yes no|x|is");
    return filler.removedFrom(
        allergyWords().removedFrom(containingWords().removedFrom(traceWords().removedFrom(words))));
}

std::optional<Field> allergenField(const Words &words)
{
    static const Phrases without("free|frei|sans|sin|senza|sem|ohne|vrij|without|no|glutenfrei|"
                                 "laktosefrei|glutenvrij|glutenfree|GF");
    static const Phrases compound("glutenfrei|laktosefrei|glutenvrij|glutenfree|GF|free from");
    const Words rest = withoutAllergenFiller(words);
    const bool isAboutAllergens = allergyWords().occurIn(words);
    if (compound.occurIn(words)
        || (without.occurIn(rest) && (isAboutAllergens || allergensNamedIn(rest) != 0)))
        return Field::FreeFrom;
    if (namesOnlyAllergens(rest))
        return Field::AllergenMark;
    const bool isBare =
        rest.isEmpty() && (containingWords().occurIn(words) || mentionsTraces(words));
    if (isAboutAllergens || isBare)
        return mentionsTraces(words) ? Field::Traces : Field::Allergens;
    static const Phrases noAllergen("alcohol|Alkohol|alcool|caffeine|meat|pork|beef");
    if (containingWords().occurIn(words) && !noAllergen.occurIn(rest))
        return Field::AllergenMark;
    return std::nullopt;
}

std::optional<Field> dateField(const Words &words, Field start, Field end)
{
    static const Phrases starts("start*|from|begin*|ab|von|début|desde|inicio|inizio|dal|vanaf");
    static const Phrases ends("end|ends|ending|until|till|through|expir*|bis|Ende|fin|jusqu*|hasta|"
                              "fine|fino|fim|até|tot");
    static const Phrases to("to");
    if (ends.occurIn(words) || (to.occurIn(words) && words.folded().endsWith(u" to ")))
        return end;
    return starts.occurIn(words) ? std::optional(start) : std::nullopt;
}

std::optional<Field> priceField(const QString &heading, const Words &words)
{
    static const Phrases price("price|prices|pricing|Preis*|prix|tarif|precio*|prezzo|preço*|prijs|"
                               "cena|цена|Verkaufspreis|Bruttopreis|Nettopreis|Einzelpreis|PVP|"
                               "Kilopreis|Grundpreis|surcharge|Aufpreis|deposit|Pfand|consigne");
    static const Phrases offer("sale|special|offer|promo*|discounted|reduced|deal|Angebot*|Aktion*|"
                               "Sonderpreis|soldé|réduit|oferta|rebajado|offerta|scontato|actie*|"
                               "aanbieding*");
    static const Phrases offerPrice("Angebotspreis|Aktionspreis|Sonderpreis|actieprijs|"
                                    "aanbiedingsprijs|discount price");
    static const Phrases reduction("discount|discounts|Rabatt|remise|réduction|descuento|sconto|"
                                   "desconto|korting|percent off");
    static const Phrases notCharged(
        "cost|purchase|buy*|wholesale|supplier|compare|old|was|previous|"
        "original|RRP|MSRP|UVP|EK|achat|compra|coste|custo|acquisto");
    static const Phrases rival("new|current|actual|final|updated|selling|sell|sales|incl*|inc|inkl|"
                               "with|gross|brutto|Bruttopreis|Verkaufspreis|TTC|neu*|nouveau|nuevo|"
                               "nuovo|novo|vente|venta|vendita|venda|PVP");
    static const Phrases open("variable|open|market|custom|ask|variabl*|offen*|libre|abierto");
    static const Phrases basis("per|unit|type|basis|pro|par|por");
    static const Phrases unit(
        "unit|units|UOM|unit of measure|unit of sale|sales unit|selling unit|"
        "unit and precision|measure|per|sold by|sold per|priced per|priced by|"
        "Einheit|Verkaufseinheit|Mengeneinheit|unité|unidad|unità|unidade|"
        "eenheid");
    static const Phrases weighed(
        "weighed|weighted|weighable|scale|by weight|per kg|per lb|per 100 g|"
        "Waage|Wiegeartikel|nach Gewicht|au poids|al peso|por peso|a peso");
    static const Phrases selling("is|item|sold|sell|priced|Verkauf|vendu|vente|venta|vendido|y n");
    static const Phrases filler("is|on|item|active|in|EUR|USD|GBP");

    const bool isPrice = price.occurIn(words) || offerPrice.occurIn(words);
    const bool isOffer = offer.occurIn(words) || offerPrice.occurIn(words);
    if (isOffer || reduction.occurIn(words)) {
        if (const auto date = dateField(words, Field::SaleStart, Field::SaleEnd))
            return date;
        static const Phrases period("date|dates|period|valid|Zeitraum|période|periodo");
        if (period.occurIn(words))
            return Field::SaleEnd;
    }
    const Words rest = price.removedFrom(words);
    if (unit.coverAllOf(words)
        || (isPrice && basis.coverAllOf(rest) && !words.folded().startsWith(u" unit")))
        return Field::Unit;
    if (!isPrice) {
        if (weighed.coverAllOf(selling.removedFrom(words)))
            return Field::ByWeight;
        if (reduction.coverAllOf(filler.removedFrom(words)))
            return Field::Discount;
        return offer.coverAllOf(filler.removedFrom(words)) ? std::optional(Field::SaleSwitch)
                                                           : std::nullopt;
    }
    if (notCharged.occurIn(words))
        return Field::Ignored;
    if (open.occurIn(words))
        return Field::OpenPrice;
    if (isOffer
        && filler.removedFrom(offer.removedFrom(price.removedFrom(offerPrice.removedFrom(words))))
               .isEmpty())
        return Field::SalePrice;
    const bool isRival = rival.occurIn(words) || words.folded() == u" price ";
    return isRival && !mentionsPriceByMeasure(heading) ? Field::RivalPrice : Field::OtherPrice;
}

std::optional<Field> availabilityField(const Words &words)
{
    static const Phrases count("quantity|qty|count|level|current|left|Menge|cantidad|quantité");
    static const Phrases period("available|active|visible|verfügbar|disponible|season");
    static const Phrases bareDate(
        "date|valid|start|starts|end|ends|from|to|until|Datum|gültig|ab|von|bis|"
        "Beginn|Ende|de|début|fin|fecha|inicio|desde|hasta");
    static const QRegularExpression openEnd(" (?:from|to|till) $");
    const SaleWords &sale = saleWords();
    if (const std::optional<bool> isOn = parseSaleState(words)) {
        const bool isDate = period.occurIn(words) && words.folded().contains(openEnd);
        if (!isDate)
            return *isOn ? Field::Available : Field::Withdrawn;
    }
    if (period.occurIn(words)) {
        if (const auto field = dateField(words, Field::AvailableFrom, Field::AvailableUntil))
            return field;
    }
    if (bareDate.coverAllOf(words))
        return dateField(words, Field::From, Field::Until);
    const Words rest = sale.filler.removedFrom(sale.on.removedFrom(words));
    const Words uncounted = count.removedFrom(rest);
    if (sale.status.coverAllOf(sale.stock.removedFrom(rest)))
        return Field::Available;
    if (sale.stock.coverAllOf(uncounted) || (uncounted.isEmpty() && sale.on.occurIn(words)))
        return Field::Stock;
    if (sale.on.occurIn(words) || sale.gone.occurIn(words) || sale.off.occurIn(words))
        return Field::Doubtful;
    return std::nullopt;
}

} // namespace

std::optional<Field> fieldByWords(const QString &heading)
{
    static const Phrases taxable("taxable|variant taxable|tax status|charge tax");
    static const Phrases tax("tax|taxes|VAT|GST|MwSt*|Steuer*|TVA|IVA|BTW");
    static const Phrases harmless(
        "vegan|vegetarian|veggie|halal|kosher|organic|spicy|hot|featured|"
        "popular|new|bestseller|favourite|favorite|vegetarisch|bio|track|"
        "cost|order|position|sort|name|weight|kcal|calories|rating|100 g");
    const Words words(heading);
    if (const std::optional<Field> field = allergenField(words))
        return field;
    if (const Words withoutStore(heading.section('[', 0, 0)); parseSaleState(withoutStore))
        return availabilityField(withoutStore);
    if (const std::optional<Field> field = priceField(heading, words))
        return field;
    if (const std::optional<Field> field = availabilityField(words))
        return field == Field::Doubtful && harmless.occurIn(words) ? std::nullopt : field;
    if (taxable.coverAllOf(words))
        return Field::Taxable;
    if (tax.occurIn(words))
        return Field::Doubtful;
    return harmless.occurIn(words) ? std::nullopt : std::optional(Field::Unknown);
}

std::optional<bool> parseSaleState(const Words &words)
{
    const SaleWords &sale = saleWords();
    const Words notGone = sale.gone.removedFrom(words);
    const Words notOff = sale.off.removedFrom(notGone);
    const Words notOn = sale.on.removedFrom(notOff);
    const Words rest = sale.filler.removedFrom(notOn);
    const bool isOff = notOff.folded() != words.folded();
    const bool isOn = notOn.folded() != notOff.folded();
    if (isOn == isOff || !(rest.isEmpty() || sale.negation.coverAllOf(rest)))
        return std::nullopt;
    return isOn == rest.isEmpty();
}

bool mentionsSoldOut(const Words &words)
{
    return saleWords().gone.occurIn(words);
}

bool mentionsPriceByMeasure(const QString &text)
{
    static const QRegularExpression form(
        R"((?:/|\b(?:per|pro|je|par|por|au|al|le|el|il|by the)\b(?: 1\b)?) ?(?:100 ?)?)"
        R"((?:kg|kilo\w*|lbs?|pound|oz|ounce|g|gr|gram\w*|etto|litre|liter)\b)"
        R"(|\b(?:by ?weight|nach Gewicht|au poids|(?:al|por|a) peso|kilopreis)\b)",
        QRegularExpression::CaseInsensitiveOption);
    // A slash between two sizes, as in "4oz / 100g", does not mean a price per weight.
    static const QRegularExpression twoSizes(R"(\d ?[a-z]{1,3} ?/)");
    return QString(text).replace('_', ' ').contains(form) && !text.contains(twoSizes);
}

bool isUnitOfMeasure(const QString &text)
{
    static const Phrases unit("kg|kgs|kilo*|lb|lbs|pound*|oz|ounce*|g|gr|gram*|100 g|100 gr|etto|l|"
                              "litre*|liter*|weight|weighed|Gewicht|poids|peso|variable|open|кг");
    return unit.coverAllOf(Words(text.section('(', 0, 0).section(':', 0, 0)))
        || mentionsPriceByMeasure(text);
}

unsigned allergensNamedIn(const Words &words)
{
    unsigned named = 0;
    for (const Phrases &allergen : allergenWords())
        named = named << 1U | (allergen.occurIn(words) ? 1U : 0U);
    return named;
}

bool namesOnlyAllergens(const Words &words)
{
    Words rest = withoutAllergenFiller(words);
    if (rest.isEmpty())
        return false;
    for (const Phrases &allergen : allergenWords())
        rest = allergen.removedFrom(rest);
    return rest.isEmpty();
}

bool mentionsContaining(const Words &words)
{
    return containingWords().occurIn(words) || mentionsTraces(words)
        || allergyWords().occurIn(words);
}

bool mentionsTraces(const Words &words)
{
    return traceWords().occurIn(words);
}

QString allergenOfHeading(const QString &heading)
{
    static const QRegularExpression gap(
        R"((?i:\(?\by(?:es)?/no?\b\)?)|[\s_:?()\[\]-]+|(?<=\p{Ll})(?=\p{Lu}))");
    QStringList words = heading.split(gap, Qt::SkipEmptyParts);
    while (words.size() > 1 && withoutAllergenFiller(Words(words.first())).isEmpty())
        words.removeFirst();
    while (words.size() > 1 && withoutAllergenFiller(Words(words.last())).isEmpty())
        words.removeLast();
    return words.join(' ');
}

} // namespace kiosk
