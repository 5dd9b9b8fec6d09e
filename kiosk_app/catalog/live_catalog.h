#pragma once

#include <catalog/catalog.h>

#include <QObject>

namespace kiosk {

/// Holds the newest catalog that loaded without errors. Code that needs the catalog to stay the
/// same for a while, such as a cart, takes a copy.
class LiveCatalog : public QObject {
    Q_OBJECT

public:
    explicit LiveCatalog(Catalog catalog) : m_catalog(std::move(catalog)) { }

    const Catalog &current() const { return m_catalog; }
    const Catalog *operator->() const { return &m_catalog; }

    void replace(Catalog catalog)
    {
        m_catalog = std::move(catalog);
        emit changed();
    }

signals:
    void changed();

private:
    Catalog m_catalog;
};

} // namespace kiosk
