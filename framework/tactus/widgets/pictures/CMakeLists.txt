find_package(PkgConfig REQUIRED)
pkg_check_modules(QrCodeGen REQUIRED IMPORTED_TARGET GLOBAL qrcodegencpp)
target_link_libraries(Tactus PRIVATE PkgConfig::QrCodeGen)

tactus_sources(Tactus
    carousel.cpp carousel.h
    image_file.cpp image_file.h
    picture_decoder.cpp picture_decoder.h
    picture_loader.cpp picture_loader.h
    picture_player.cpp picture_player.h
    qr_code.cpp qr_code.h
    qr_encoder.cpp qr_encoder.h
    signature_pad.cpp signature_pad.h
    signature_sheet.cpp signature_sheet.h
    tab_pages.cpp tab_pages.h
    video_view.cpp video_view.h
)
