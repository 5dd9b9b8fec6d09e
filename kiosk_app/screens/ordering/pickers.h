#pragma once

#include <catalog/availability.h>

#include <tactus/layout/grid.h>
#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/controls/badge.h>
#include <tactus/widgets/toggle.h>

namespace kiosk {

/// The base class of the pickers on an item page: a heading above a grid of choices. It edits a
/// CartLine, which must outlive it.
class Picker : public tactus::Column {
    Q_OBJECT
public:
    /// Updates the choices from the line and from what is sold out.
    virtual void refresh() = 0;

signals:
    void lineChanged();

protected:
    Picker(const Catalog &catalog, const Availability &availability, CartLine &line,
           const tactus::Text &heading);

    static void showChoice(tactus::Toggle &choice, const tactus::Text &name,
                           const tactus::Text &price, bool isSoldOut);

    const Catalog &m_catalog;
    const Availability &m_availability;
    CartLine &m_line;
    tactus::Row &m_heading;
    tactus::Grid &m_grid;
    QList<tactus::Toggle *> m_choices;
};

/// Picks one of the sizes of the line's product.
class SizePicker : public Picker {
    Q_OBJECT
public:
    SizePicker(const Catalog &catalog, const Availability &availability, CartLine &line,
               QList<Item> sizes);

    void refresh() override;

private:
    QList<Item> m_sizes;
};

/// Picks options from one group, up to the group's maximum.
class OptionPicker : public Picker {
    Q_OBJECT
public:
    OptionPicker(const Catalog &catalog, const Availability &availability, CartLine &line,
                 OptionGroup group);

    void refresh() override;
    bool isMet() const { return m_line.countIn(m_group) >= m_group.minimum; }
    /// Shows the group as an error until its minimum number of options has been chosen.
    void insist();

private:
    OptionGroup m_group;
    tactus::Badge &m_rule;
    bool m_insists = false;
};

} // namespace kiosk
