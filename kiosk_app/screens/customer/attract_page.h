#pragma once

#include <catalog/catalog.h>
#include <screens/customer/preferences.h>

#include <tactus/layout/linear_layout.h>

namespace kiosk {

/// The attract screen, which invites an order and offers the shop's languages. It has no animation,
/// so an idle kiosk paints no frames.
class AttractPage : public tactus::Column {
    Q_OBJECT
public:
    AttractPage(const Catalog &catalog, Preferences &preferences);

signals:
    void startRequested();

private:
    void addLanguages(Preferences &preferences);
    void adaptTo(QSizeF room) override;

    /// What gives way when the languages take several rows of a low screen.
    QList<tactus::Node *> m_extras;
    bool m_hasManyLanguages;
};

} // namespace kiosk
