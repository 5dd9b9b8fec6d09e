# The screens' words. The translations are model-written. After changing a word, run in this folder:
#     /usr/lib/qt6/bin/lupdate -I ../.. ../customer ../ordering ../staff -locations none -no-obsolete -ts *.ts
tactus_translations(kiosk-screens /kiosk/translations)
