#pragma once

namespace bench {

/// Changes one label at the bottom of layouts that are 50 and 200 deep.
void timeNesting();
/// Builds 10,000 labels that wrap, and appends to very long texts.
void timeLongText();
/// Builds 2,000 and 20,000 radio buttons in one grid, as a menu item with that many sizes does.
void timeManyChoices();

} // namespace bench
