# The screens' words. After changing one, run in this folder:
#     /usr/lib/qt6/bin/lupdate -I ../.. ../customer ../ordering ../staff -locations none -no-obsolete -ts *.ts
tactus_translations(kiosk-screens /kiosk/translations)
