find_package(Qt6 6.4 REQUIRED COMPONENTS Network OPTIONAL_COMPONENTS SerialPort)

tactus_add_library(Printing Tactus::Tactus)
target_link_libraries(TactusPrinting PRIVATE Qt6::Network)
# Not every distribution of Qt has this module. Without it, a serial printer is refused.
if(TARGET Qt6::SerialPort)
    target_link_libraries(TactusPrinting PRIVATE Qt6::SerialPort)
    target_compile_definitions(TactusPrinting PUBLIC TACTUS_HAS_SERIAL_PORTS)
endif()
tactus_sources(TactusPrinting
    escpos.cpp escpos.h
    escpos_text.cpp
    picture_folder.cpp picture_folder.h
    print_queue.cpp print_queue.h
    printer.cpp printer.h
    printer_link.cpp printer_link.h
    printer_model.h
    printer_session.cpp printer_session.h
    printer_settings.h
    printer_status.h
    printer_timeouts.h
    receipt.cpp receipt.h
    receipt_canvas.cpp receipt_canvas.h
    receipt_parts.cpp receipt_parts.h
    spooler.cpp spooler.h
    task.h
)
