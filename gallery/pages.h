#pragma once

#include <tactus/layout/linear_layout.h>

#include <QCoreApplication>

namespace gallery {

/// The base of a page: a column of titled cards.
class Page : public tactus::Column {
public:
    Page();

protected:
    /// Adds a card with a heading, and returns its column.
    tactus::Column &addSection(const tactus::Text &title);
    /// Adds a row that wraps.
    static tactus::Row &addRow(tactus::Node &section);
};

std::unique_ptr<Page> makeBasicsPage();
std::unique_ptr<Page> makeRichTextPage();
std::unique_ptr<Page> makeControlsPage();
std::unique_ptr<Page> makeInstrumentsPage();
std::unique_ptr<Page> makePicturesPage();
std::unique_ptr<Page> makeScrollingPage();
std::unique_ptr<Page> makeListsPage();
std::unique_ptr<Page> makeDialogsPage();
std::unique_ptr<Page> makeTextEntryPage();
std::unique_ptr<Page> makeFormsPage();
std::unique_ptr<Page> makeTrendsPage();

} // namespace gallery
