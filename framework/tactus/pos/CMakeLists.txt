tactus_add_library(Pos Tactus::Core)
tactus_sources(TactusPos
    barcode.cpp barcode.h
    business_days.cpp business_days.h
    cash.cpp cash.h
    currency.cpp currency.h
    gs1.cpp gs1.h
    gtin.cpp gtin.h
    money.cpp money.h
    price_parser.cpp price_parser.h
    tax.cpp tax.h
    wide_integer.h
)

# Where the compiler has no 128-bit integer, as on 32-bit panels, Abseil supplies one.
include(CheckCXXSymbolExists)
check_cxx_symbol_exists(__SIZEOF_INT128__ cstddef TACTUS_HAS_INT128)
if(NOT TACTUS_HAS_INT128)
    find_package(absl REQUIRED)
    target_link_libraries(TactusPos PRIVATE absl::int128)
endif()
