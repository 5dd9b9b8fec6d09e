#include <screens/ordering/pickers.h>

#include <screens/ordering/shop_words.h>

#include <tactus/widgets/controls/check_box.h>
#include <tactus/widgets/controls/radio_button.h>
#include <tactus/widgets/label.h>

using namespace tactus;

namespace kiosk {
namespace {

QString ruleOf(const OptionGroup &group)
{
    if (group.minimum == group.maximum)
        return OptionPicker::tr("Choose %1").arg(group.minimum);
    if (group.minimum > 0)
        return OptionPicker::tr("Choose %1 to %2").arg(group.minimum).arg(group.maximum);
    if (group.maximum < group.options.size())
        return OptionPicker::tr("Up to %1").arg(group.maximum);
    return OptionPicker::tr("Optional");
}

} // namespace

Picker::Picker(const Catalog &catalog, const Availability &availability, CartLine &line,
               const Text &heading)
    : Column(Space::Small),
      m_catalog(catalog),
      m_availability(availability),
      m_line(line),
      m_heading(add<Row>()),
      m_grid(add<Grid>(GridSpec{.minCell = {188, 0}, .gap = Space::Small}))
{
    m_heading.add<Label>({.variant = "heading"}, heading);
}

void Picker::showChoice(Toggle &choice, const Text &name, const Text &price, bool isSoldOut)
{
    choice.setText([name, price, isSoldOut] {
        const QString detail = isSoldOut ? tr("Sold out") : price.toString();
        return detail.isEmpty() ? name.toString() : name.toString() + '\n' + detail;
    });
}

SizePicker::SizePicker(const Catalog &catalog, const Availability &availability, CartLine &line,
                       QList<Item> sizes)
    : Picker(catalog, availability, line, LAZY(tr("Size"))), m_sizes(std::move(sizes))
{
    for (const Item &size : std::as_const(m_sizes)) {
        m_choices.append(&m_grid.add<RadioButton>({.name = size.variant, .variant = "option"}));
        connect(m_choices.last(), &Toggle::toggled, [this, size](bool isChecked) {
            if (isChecked && m_line.item != size) {
                m_line.setItem(size);
                emit lineChanged();
            }
        });
    }
}

void SizePicker::refresh()
{
    for (qsizetype i = 0; i < m_sizes.size(); ++i) {
        const Item &size = m_sizes.at(i);
        const Text name =
            size.variant.isEmpty() ? Text(LAZY(tr("Regular"))) : shopText(m_catalog, size.variant);
        showChoice(*m_choices[i], name, m_catalog.format(size.price),
                   m_availability.isSoldOut(size));
        m_choices[i]->setChecked(m_line.item == size);
        m_choices[i]->setInteractable(!m_availability.isSoldOut(size));
    }
}

OptionPicker::OptionPicker(const Catalog &catalog, const Availability &availability, CartLine &line,
                           OptionGroup group)
    : Picker(catalog, availability, line, shopText(catalog, group.name)),
      m_group(std::move(group)),
      m_rule(m_heading.add<Badge>({.align = Align::Center}, [this] { return ruleOf(m_group); }))
{
    const bool isOneOf = m_group.minimum == 1 && m_group.maximum == 1;
    for (const Option &option : std::as_const(m_group.options)) {
        const Props props{.name = option.name, .variant = "option"};
        if (isOneOf)
            m_choices.append(&m_grid.add<RadioButton>(props));
        else
            m_choices.append(&m_grid.add<CheckBox>(props));
        connect(m_choices.last(), &Toggle::toggled, [this, option, isOneOf](bool isChecked) {
            if (isChecked != m_line.has(option) && (isChecked || !isOneOf)) {
                m_line.toggle(option);
                emit lineChanged();
            }
        });
    }
}

void OptionPicker::refresh()
{
    const bool isFull = m_group.maximum > 1 && m_line.countIn(m_group) >= m_group.maximum;
    for (qsizetype i = 0; i < m_choices.size(); ++i) {
        const Option &option = m_group.options.at(i);
        const bool isSoldOut = m_availability.isSoldOut(option);
        const auto surcharge = [isFree = option.price == Money{},
                                price = m_catalog.format(option.price)] {
            return isFree ? QString() : tr("+%1").arg(price);
        };
        showChoice(*m_choices[i], shopText(m_catalog, option.name), surcharge, isSoldOut);
        m_choices[i]->setChecked(m_line.has(option));
        m_choices[i]->setInteractable(m_line.has(option) || !(isFull || isSoldOut));
    }
    m_rule.setVariant(m_insists && !isMet() ? "danger" : "muted");
}

void OptionPicker::insist()
{
    m_insists = true;
    refresh();
}

} // namespace kiosk
