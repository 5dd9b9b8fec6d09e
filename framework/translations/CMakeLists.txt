# The framework's own words. After changing one, run in this folder:
#     /usr/lib/qt6/bin/lupdate -I .. ../tactus -locations none -no-obsolete -ts *.ts
tactus_translations(Tactus /tactus/translations)
