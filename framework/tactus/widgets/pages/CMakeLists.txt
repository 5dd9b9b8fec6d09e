tactus_sources(Tactus
    dialog.cpp dialog.h
    dropdown.cpp dropdown.h
    dropdown_list.cpp dropdown_list.h
    modal.cpp modal.h
    overlay.cpp overlay.h
    page_stack.cpp page_stack.h
    popup.cpp popup.h
    popup_field.cpp popup_field.h
    sheet.cpp sheet.h
    toast.cpp toast.h
    trailing_icon.h
)
